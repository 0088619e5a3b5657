import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Key } from '../../domain/core/index.ts';
import { shipped } from '../paths.ts';
import { asOwner } from './ask.ts';
import { print, type Report } from './report.ts';

type Words = (key: Key) => string;

/** Commander's own, which it writes in English. */
const HEADINGS: Record<string, Key> = {
  'Usage:': 'cli-usage',
  'Arguments:': 'cli-arguments',
  'Options:': 'cli-options',
  'Commands:': 'cli-commands',
};

/** Makes `command` one that reports, for people or as JSON. */
function reports<Args extends unknown[]>(
  command: Command,
  words: Words,
  act: (...args: Args) => Promise<Report>,
): void {
  command
    .option('--json', words('cli-json'))
    .action(async (...args: unknown[]) => print(await act(...(args as Args)), command.opts()));
}

function houseCommands(program: Command, words: Words): void {
  program
    .command('start')
    .description(words('cli-start'))
    .option('--log-file', words('service-cli-log-file'))
    .action(async (options: { logFile?: boolean }) => (await import('./start.ts')).start(options));

  program
    .command('setup')
    .description(words('cli-setup'))
    .action(async () => (await import('./setup.ts')).setupCommand());

  const pair = program
    .command('pair')
    .description(words('cli-pair'))
    .addOption(new Option('--member <name>', words('cli-pair-member')).conflicts('guest'))
    .option('--guest <name>', words('cli-pair-guest'));
  reports(pair, words, ({ member, guest }: Record<string, string>) => asOwner('people.pair', { member, guest }));

  reports(program.command('admin').description(words('signin-cli')), words, () => asOwner('signin.link'));

  const connect = program
    .command('connect')
    .description(words('connections-cli'))
    .argument('<kind>', words('connections-cli-kind'));
  reports(connect, words, async (kind: string) => (await import('./connect.ts')).connect(kind));
}

function routineCommands(routines: Command, words: Words): void {
  const test = routines
    .command('test')
    .description(words('script-cli-test'))
    .argument('<path>', words('script-cli-path'))
    .option('--trace <file>', words('compiler-cli-trace'));
  reports(test, words, async (path: string, { trace }: { trace?: string }) =>
    (await import('./routines-test.ts')).test(path, trace),
  );

  const bringIn = routines
    .command('import')
    .description(words('cli-routines-import'))
    .argument('<path>', words('script-cli-path'))
    .option('--active', words('cli-routines-import-active'));
  reports(bringIn, words, async (path: string, { active }: { active?: boolean }) =>
    (await import('./routines-import.ts')).importRoutines(path, active),
  );

  const compile = routines
    .command('compile')
    .description(words('compiler-cli-compile'))
    .argument('<trace...>', words('compiler-cli-traces'))
    .option('--out <dir>', words('compiler-cli-out'));
  reports(compile, words, async (files: string[], { out }: { out?: string }) =>
    (await import('./routines-compile.ts')).compile(files, out),
  );
}

function companyCommands(companies: Command, words: Words): void {
  const onFile = (name: string, about: Key): Command =>
    companies.command(name).description(words(about)).argument('<file>', words('company-cli-file'));
  reports(onFile('check', 'company-cli-check'), words, async (path: string) =>
    (await import('./companies.ts')).check(path),
  );

  function readArguments(json: string): unknown {
    try {
      return JSON.parse(json.trim());
    } catch {
      throw new InvalidArgumentError(words('governance-cli-not-json'));
    }
  }
  const explain = onFile('explain', 'governance-cli')
    .requiredOption('--member <id>', words('governance-cli-member'))
    .requiredOption('--action <name>', words('governance-cli-action'))
    .option('--args <json>', words('governance-cli-args'), readArguments);
  reports(explain, words, async (path: string, options: { member: string; action: string; args?: unknown }) =>
    (await import('./companies-explain.ts')).explain(path, options),
  );
}

function upkeepCommands(program: Command, words: Words): void {
  for (const [name, about, yesTo] of [
    ['backup', 'backup-cli', 'backup-cli-yes'],
    ['restore', 'restore-cli', 'restore-cli-yes'],
  ] as const) {
    const command = program
      .command(name)
      .description(words(about))
      .argument('<file>', words('backup-cli-file'))
      .option('-y, --yes', words(yesTo));
    reports(command, words, async (file: string, { yes }: { yes?: boolean }) => {
      const { backupCommand, restoreCommand } = await import('./backup.ts');
      return (name === 'backup' ? backupCommand : restoreCommand)(file, yes);
    });
  }

  const doctor = program
    .command('doctor')
    .description(words('doctor-cli'))
    .option('--forget-secrets', words('doctor-cli-forget'));
  reports(doctor, words, async ({ forgetSecrets }: { forgetSecrets?: boolean }) =>
    (await import('./doctor.ts'))[forgetSecrets ? 'forget' : 'doctor'](),
  );

  const install = program
    .command('service')
    .description(words('service-cli'))
    .command('install')
    .description(words('service-cli-install'))
    .addOption(new Option('--for <manager>', words('service-cli-for')).choices(['systemd', 'launchd']));
  reports(install, words, async (flags: { for?: 'systemd' | 'launchd' }) =>
    (await import('./service.ts')).install(flags.for),
  );
}

/** Every command, each loading its own code. Without `given` words it prints neither help nor wrong usage. */
export function programIn(given?: Words): Command {
  const words = given ?? String;
  const program = new Command('retinue')
    .description(words('cli-about'))
    .version(JSON.parse(readFileSync(shipped('package.json'), 'utf8')).version, '-V, --version', words('cli-version'))
    .helpOption('-h, --help', words('cli-help'))
    .helpCommand('help [command]', words('cli-help'))
    .configureHelp({ styleTitle: (title) => (HEADINGS[title] ? words(HEADINGS[title]) : title) })
    .showHelpAfterError()
    .exitOverride();
  if (!given) program.configureHelp({ formatHelp: () => '' }).configureOutput({ writeErr() {} });

  houseCommands(program, words);
  routineCommands(program.command('routines').description(words('script-cli-routines')), words);
  companyCommands(program.command('companies').description(words('company-cli')), words);
  upkeepCommands(program, words);
  return program;
}
