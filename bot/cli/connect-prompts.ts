import { type AccountForm, accountsPath } from '../../domain/connections/index.ts';
import { Refusal, t } from '../../domain/core/index.ts';
import { asOwner } from './ask.ts';
import { fill } from './prompts.ts';
import type { Report } from './report.ts';

/** An account with nothing to type is connected on the admin page. */
export async function askFor(kind: string, form: AccountForm): Promise<Report> {
  if (form.fields.length === 0) return asOwner('signin.link', { path: accountsPath({ kind }) });
  return asOwner('connections.save', { kind, entries: await fill(form) });
}

export function refuseInput({ fields }: AccountForm): never {
  const example = JSON.stringify(Object.fromEntries(fields.map(({ name }) => [name, '…'])));
  throw new Refusal(t('connections-cli-not-json', { example }));
}
