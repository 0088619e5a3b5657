#!/usr/bin/env node
// Most commands only ask the running service, so the core and the catalogues load when something needs them.
import { CommanderError } from 'commander';
import { programIn } from './cli/program.ts';
import { print } from './cli/report.ts';

const WRONG_USAGE = 2;

/** Help and wrong usage come before any command has acted, so the line is read again to put them into words. */
async function putIntoWords(error: unknown): Promise<void> {
  if (!(error instanceof CommanderError))
    return print((await import('./cli/output.ts')).refusalOf(error), { json: process.argv.includes('--json') });
  const { words } = await import('./cli/words.ts');
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  await programIn((key) => words({ key }))
    .parseAsync()
    .catch(() => {});
}

programIn()
  .parseAsync()
  .catch((error: unknown) => (Object(error).code === 'commander.version' ? undefined : putIntoWords(error)));
