import type { Command } from 'commander';
import { t } from '../../domain/core/index.ts';
import { readRoutines } from '../../domain/script/index.ts';
import { print, words } from './output.ts';
import { asOwner } from './owner.ts';

/** The files are read here, so a relative path is the caller's and not the service's. */
export function importCommand(routines: Command): void {
  routines
    .command('import')
    .description(words(t('cli-routines-import')))
    .argument('<path>', words(t('script-cli-path')))
    .option('--active', words(t('cli-routines-import-active')))
    .option('--json', words(t('cli-json')))
    .action(async (path: string, { active, json }: { active?: boolean; json?: boolean }) =>
      print(await asOwner('routines.import', { files: await readRoutines(path), active }), { json }),
    );
}
