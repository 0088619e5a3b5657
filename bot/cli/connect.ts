import { text } from 'node:stream/consumers';
import type { AccountForm } from '../../domain/connections/index.ts';
import { asOwner } from './ask.ts';
import type { Report } from './report.ts';

/** The parser's own message is left out, since it quotes the text, which holds a secret. */
function objectIn(json: string): object | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function connect(kind: string): Promise<Report> {
  const asked = await asOwner('connections.form', { kind });
  if (!asked.ok) return asked;
  const form = asked.data as AccountForm;
  if (process.stdin.isTTY) return (await import('./connect-prompts.ts')).askFor(kind, form);
  const account = objectIn(await text(process.stdin));
  if (account) return asOwner('connections.save', { kind, account });
  return (await import('./connect-prompts.ts')).refuseInput(form);
}
