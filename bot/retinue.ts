#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { t } from '../domain/core/index.ts';
import { companyCommands } from './cli/companies.ts';
import { explainCommand } from './cli/companies-explain.ts';
import { connectCommands } from './cli/connect.ts';
import { houseCommands } from './cli/house.ts';
import { print, refusalOf, words } from './cli/output.ts';
import { routineCommands } from './cli/routines.ts';
import { compileCommand } from './cli/routines-compile.ts';
import { importCommand } from './cli/routines-import.ts';
import { upkeepCommands } from './cli/upkeep.ts';
import { shipped } from './paths.ts';

const WRONG_USAGE = 2;

const program = new Command('retinue')
  .description(words(t('cli-about')))
  .version(JSON.parse(readFileSync(shipped('package.json'), 'utf8')).version)
  .showHelpAfterError()
  .exitOverride();

houseCommands(program);
connectCommands(program);
const routines = routineCommands(program);
importCommand(routines);
compileCommand(routines);
explainCommand(companyCommands(program));
upkeepCommands(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else print(refusalOf(error), { json: process.argv.includes('--json') });
});
