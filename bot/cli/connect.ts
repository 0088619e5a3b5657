import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { z } from 'zod';
import type { AccountForm } from '../../domain/connections/index.ts';
import { accountsPath } from '../../domain/connections/index.ts';
import { Refusal, t } from '../../domain/core/index.ts';
import { print, words } from './output.ts';
import { asOwner } from './owner.ts';
import type { Report } from './socket.ts';

/** The parser's own message is left out, since it quotes the text, which holds a secret. */
function accountIn(json: string, { fields }: AccountForm): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    const example = JSON.stringify(Object.fromEntries(fields.map(({ name }) => [name, '…'])));
    throw new Refusal(t('connections-cli-not-json', { example }));
  }
}

async function connect(kind: string): Promise<Report> {
  const asked = await asOwner('connections.form', { kind });
  if (!asked.ok) return asked;
  const form = asked.data as AccountForm;
  if (!process.stdin.isTTY)
    return asOwner('connections.save', { kind, account: accountIn(await text(process.stdin), form) });
  if (form.fields.length === 0) return asOwner('signin.link', { path: accountsPath({ kind }) });
  return asOwner('connections.save', { kind, entries: await (await import('./prompts.ts')).fill(form) });
}

export function connectCommands(program: Command): void {
  program
    .command('admin')
    .description(words(t('signin-cli')))
    .option('--json', words(t('cli-json')))
    .action(async (options: { json?: boolean }) => print(await asOwner('signin.link'), options));

  program
    .command('connect')
    .description(words(t('connections-cli')))
    .argument('<kind>', words(t('connections-cli-kind')))
    .option('--json', words(t('cli-json')))
    .action(async (kind: string, options: { json?: boolean }) => print(await connect(kind), options));
}
