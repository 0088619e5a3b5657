import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { packs } from '../../domain/catalogue/index.ts';
import { type CompanyFile, LARGEST_FILE, readCompanyFile } from '../../domain/companies/index.ts';
import { Refusal, t } from '../../domain/core/index.ts';
import { reportOf } from './output.ts';
import type { Report } from './report.ts';

/** The company in a file, checked against the built-in actions. It needs no data folder. */
export async function companyAt(path: string): Promise<CompanyFile> {
  // One byte past the limit is enough to refuse it.
  const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE })).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(t('script-file-unreadable', { file: path, cause: error.code ?? error.message }));
  });
  const known = new Set(packs.flatMap(({ actions }) => actions.map(({ name }) => name)));
  return readCompanyFile(path, bytes, (name) => known.has(name));
}

export async function check(path: string): Promise<Report> {
  const file = await companyAt(path);
  const agents = t('company-agents', { count: file.members.filter(({ kind }) => kind === 'agent').length });
  return { ...reportOf({ lines: [t('company-cli-valid', { name: file.name, agents })] }), data: file };
}
