import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Console, TERMINAL_ACCOUNT, TerminalChannel } from '../adapters/channels/terminal/index.ts';
import { Database } from '../db/database.ts';
import { lock } from '../db/lock.ts';
import { NewerDatabase } from '../db/migrate.ts';
import {
  type ChannelKind,
  type Clock,
  Core,
  type Feature,
  type Log,
  Refusal,
  SECOND,
  t,
} from '../domain/core/index.ts';
import { link, TERMINAL } from '../domain/people/index.ts';
import { type Environment, homeOf, hostReader } from './host.ts';
import { renderer } from './render/renderer.ts';
import { Catalogues } from './render/translator.ts';
import { channels } from './wiring/channels.ts';
import { features } from './wiring/features.ts';
import { judges, providers } from './wiring/models.ts';

export { sandbox } from './wiring/sandbox.ts';
export { services } from './wiring/services.ts';

/** Long enough for a command that has the folder open to finish. */
const LOCK_WAIT = 3 * SECOND;

export interface Surroundings {
  environment: Environment;
  clock: Clock;
  log: Log;
  /** Features beyond the built-in ones. */
  extra?: Feature[];
  /** In place of the built-in channels. */
  channels?: ChannelKind[];
}

export interface House {
  core: Core;
  close(): Promise<void>;
}

function vaultKey(home: string): string {
  const file = join(home, 'vault.key');
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, randomBytes(32).toString('base64'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}

/** Takes the data folder, for this process alone, and wires everything to it. Nothing runs until `core.start()`. */
export async function openHouse({
  environment,
  clock,
  log,
  extra = [],
  channels: kinds = channels,
}: Surroundings): Promise<House> {
  const home = homeOf(environment);
  mkdirSync(home, { recursive: true });
  chmodSync(home, 0o700);
  const unlock = lock(join(home, 'lock'), LOCK_WAIT);
  if (!unlock) throw new Refusal(t('cli-folder-busy', { home }));

  try {
    const db = new Database(join(home, 'retinue.db'));
    const translator = new Catalogues(clock);
    const ports = {
      db,
      clock,
      log,
      home,
      environment,
      translator,
      channels: kinds,
      providers,
      judges,
      render: renderer(translator),
      host: hostReader(environment, translator),
      vaultKey: environment.RETINUE_VAULT_KEY || vaultKey(home),
    };
    if (!ports.vaultKey.trim()) throw new Refusal(t('setup-blank-key'));
    const core = await Core.open(ports, [...extra, ...features()]);
    const close = async (): Promise<void> => {
      await core.stop();
      await db.close();
      unlock();
    };
    return { core, close };
  } catch (error) {
    unlock();
    throw error instanceof NewerDatabase ? new Refusal(t('cli-newer-data', { home })) : error;
  }
}

/** Makes a console the owner's chat, and greets them in it. */
export async function chatInTerminal(core: Core, console: Omit<Console, 'downloads'>): Promise<void> {
  const person = await core.people.owner();
  const chat = await link(core, person.id, TERMINAL, TERMINAL_ACCOUNT);
  const welcome = await core.gate.operate({ person, chat }, { control: 'start' });
  if (welcome) await core.conversation.tell({ personId: person.id, chatId: chat.id }, welcome);
  await core.channels.connect(
    TERMINAL,
    async () => new TerminalChannel({ ...console, downloads: join(core.home, 'downloads') }),
  );
}
