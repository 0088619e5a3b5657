import { z } from 'zod';
import type { ChannelNoteRow } from '../../db/schema/conversation.ts';
import { entries, type Field, settingChanges, settingFields } from '../connections/index.ts';
import {
  type ChannelKind,
  type ChannelStatus,
  type Core,
  control,
  type Events,
  found,
  type Phrase,
  say,
  type Text,
  t,
} from '../core/index.ts';
import { forgetSettings } from './settings.ts';

const LAST_ERROR = 'last error';

export interface ChannelForm {
  name: string;
  title: Text;
  steps: Text | undefined;
  fields: Field[];
  /** Its settings are all there. */
  ready: boolean;
  status: ChannelStatus | undefined;
  lastError: { reason: Phrase; at: number } | undefined;
  /** Where the platform must send its events, if it sends them. */
  webhook: string | undefined;
}

const notes = ({ db }: Core) => db.table<ChannelNoteRow>('channel_notes');
const kindOf = ({ channels }: Core, name: string): ChannelKind =>
  found(channels.kinds.find((kind) => kind.name === name));

export async function channelForm(core: Core, { name, settings }: ChannelKind): Promise<ChannelForm> {
  const { channels, config, web } = core;
  const webhook = web.address(`/hooks/${name}`);
  const note = await notes(core).where({ channel: name, name: LAST_ERROR }).first();
  return {
    name,
    title: channels.name(name),
    steps: core.named(`channel-${name}-steps`, { webhook }),
    fields: settingFields(core, settings),
    ready: config.hasAll(settings),
    status: channels.status(name),
    lastError: note && JSON.parse(note.value),
    webhook: channels.get(name)?.webhook && webhook,
  };
}

/** Keeps why a channel was last down, for after it has come back. */
export async function noteError({ channel, status }: Events['channel.status'], core: Core): Promise<void> {
  if (status.state !== 'down') return;
  const value = JSON.stringify({ reason: status.reason, at: core.clock.now() });
  await notes(core).insert({ channel, name: LAST_ERROR, value }).onConflict(['channel', 'name']).merge();
}

const named = z.object({ name: z.string() });

/** How one channel is doing. With no service running it starts the channels, since linking needs them. */
const follow = control({
  name: 'setup.channel.follow',
  who: 'owner',
  outside: true,
  input: named,
  async perform({ name }, { core }) {
    core.channels.start();
    return { lines: [], data: await channelForm(core, kindOf(core, name)) };
  },
});

/** Tries what was entered, saves it if it works, and starts the channel afresh. */
const save = control({
  name: 'setup.channel',
  who: 'owner',
  outside: true,
  input: named.extend({ entries }),
  async perform({ name, entries }, { core }) {
    const { channels, config } = core;
    const kind = kindOf(core, name);
    const changes = settingChanges(core, kind.settings, entries);
    const bot = await kind.check?.(config.with(changes));
    await channels.disconnect(name);
    await config.set(changes).finally(() => channels.refresh());
    await channels.settled();
    return say(bot ? t('setup-channel-saved', { name: bot }) : t('setup-saved'));
  },
});

const disconnect = control({
  name: 'setup.channel.disconnect',
  who: 'owner',
  outside: true,
  input: named,
  async perform({ name }, { core }) {
    const { settings } = kindOf(core, name);
    const stays = ({ name, optional }: (typeof settings)[number]) => optional && core.config.fromEnvironment(name);
    await forgetSettings(
      core,
      settings.filter((setting) => !stays(setting)).map((setting) => setting.name),
    );
    await core.channels.settled();
    await core.vault.delete(`channel:${name}`);
    await notes(core).where({ channel: name, name: LAST_ERROR }).delete();
    return say(t('setup-channel-disconnected', { name: core.channels.name(name) }));
  },
});

export const channelControls = [follow, save, disconnect];
