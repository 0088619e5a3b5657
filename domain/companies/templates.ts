import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Core, Person } from '../core/index.ts';
import { checkCompany } from './check.ts';
import type { CompanyFile } from './format.ts';
import { knownTo } from './store.ts';

export const TEMPLATES = ['software', 'agency', 'shop', 'channel', 'consultancy', 'blank'] as const;

/** These keys hold lists, which a message gives a line each. */
const LISTED = ['responsibilities', 'deliverables', 'words'];

/** A template is a company file in which `$name` stands for the message `template-name`, in the person's language. */
export async function fromTemplate(core: Core, folder: string, name: string, person: Person): Promise<CompanyFile> {
  const { parse } = await import('yaml');
  const value = parse(await readFile(join(folder, `${name}.company.yaml`), 'utf8'), (key, written) => {
    if (typeof written !== 'string' || !written.startsWith('$')) return written;
    const message = core.named(`template-${written.slice(1)}`);
    if (!message) throw new Error(`The template ${name} has no words for ${written}`);
    const words = core.translator.translate(message, person);
    return LISTED.includes(String(key)) ? words.split('\n') : words;
  });
  return checkCompany(value, knownTo(core));
}
