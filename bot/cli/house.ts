import { type Command, Option } from 'commander';
import { Refusal, t } from '../../domain/core/index.ts';
import { print, words } from './output.ts';
import { asOwner, throughout } from './owner.ts';

export function houseCommands(program: Command): void {
  program
    .command('start')
    .description(words(t('cli-start')))
    .option('--log-file', words(t('service-cli-log-file')))
    .action(async (options: { logFile?: boolean }) => (await import('./start.ts')).start(options));

  program
    .command('setup')
    .description(words(t('cli-setup')))
    .action(async () => {
      if (!process.stdin.isTTY) throw new Refusal(t('setup-needs-terminal'));
      await throughout((await import('./setup.ts')).setUp);
    });

  program
    .command('pair')
    .description(words(t('cli-pair')))
    .addOption(new Option('--member <name>', words(t('cli-pair-member'))).conflicts('guest'))
    .option('--guest <name>', words(t('cli-pair-guest')))
    .option('--json', words(t('cli-json')))
    .action(async ({ json, ...who }: { json?: boolean }) => print(await asOwner('people.pair', who), { json }));
}
