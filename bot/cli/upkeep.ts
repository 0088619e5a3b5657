import { type Command, Option } from 'commander';
import { t } from '../../domain/core/index.ts';
import { print, words } from './output.ts';

interface Flags {
  json?: boolean;
  yes?: boolean;
}

export function upkeepCommands(program: Command): void {
  for (const name of ['backup', 'restore'] as const) {
    program
      .command(name)
      .description(words(t(`${name}-cli`)))
      .argument('<file>', words(t('backup-cli-file')))
      .option('-y, --yes', words(t(`${name}-cli-yes`)))
      .option('--json', words(t('cli-json')))
      .action(async (file: string, flags: Flags) =>
        print(await (await import('./backup.ts'))[`${name}Command`](file, flags.yes), flags),
      );
  }

  program
    .command('doctor')
    .description(words(t('doctor-cli')))
    .option('--forget-secrets', words(t('doctor-cli-forget')))
    .option('--json', words(t('cli-json')))
    .action(async (flags: Flags & { forgetSecrets?: boolean }) => {
      const { doctor, forget } = await import('./doctor.ts');
      print(await (flags.forgetSecrets ? forget() : doctor()), flags);
    });

  program
    .command('service')
    .description(words(t('service-cli')))
    .command('install')
    .description(words(t('service-cli-install')))
    .addOption(new Option('--for <manager>', words(t('service-cli-for'))).choices(['systemd', 'launchd']))
    .option('--json', words(t('cli-json')))
    .action(async (flags: Flags & { for?: 'systemd' | 'launchd' }) =>
      print(await (await import('./service.ts')).install(flags.for), flags),
    );
}
