import { join } from 'node:path';
import { type Console, TERMINAL_ACCOUNT, TerminalChannel } from '../adapters/channels/terminal/index.ts';
import { type ChannelKind, type Clock, Core, type Feature, type Log } from '../domain/core/index.ts';
import { openFolder } from '../domain/folder/index.ts';
import { link, TERMINAL } from '../domain/people/index.ts';
import { hostReader } from './host.ts';
import { type Environment, homeOf } from './paths.ts';
import { renderer } from './render/renderer.ts';
import { Catalogues } from './render/translator.ts';
import { channels } from './wiring/channels.ts';
import { features } from './wiring/features.ts';
import { judges, providers } from './wiring/models.ts';

export { services } from './wiring/services.ts';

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

/** Takes the data folder, for this process alone, and wires everything to it. Nothing runs until `core.start()`. */
export async function openHouse({
  environment,
  clock,
  log,
  extra = [],
  channels: kinds = channels,
}: Surroundings): Promise<House> {
  const home = homeOf(environment);
  const { db, vaultKey, release } = await openFolder(home, environment.RETINUE_VAULT_KEY);

  try {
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
      vaultKey,
    };
    const core = await Core.open(ports, [...extra, ...features()]);
    const close = async (): Promise<void> => {
      await core.stop();
      await release();
    };
    return { core, close };
  } catch (error) {
    await release();
    throw error;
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
