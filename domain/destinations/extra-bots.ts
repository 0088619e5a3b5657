import { z } from 'zod';
import type { BotRow } from '../../db/schema/people.ts';
import {
  accountKind,
  type ChannelEvent,
  type ChannelKind,
  type ChannelLink,
  type Core,
  choice,
  clip,
  dotted,
  type Feature,
  fold,
  found,
  type Person,
  personIdOf,
  Refusal,
  type Settings,
  t,
  when,
} from '../core/index.ts';
import { bots, channelOf, forget } from './bot.ts';
import { askToWrite, botControls } from './bot-controls.ts';
import { inChat } from './destination.ts';

const MOST_BOTS = 10;
const MOST_SEEN = 6;
const TOKEN = 'token';

const account = z.object({ name: z.string().trim().min(1).max(40), token: z.string().trim().min(1).max(500) });

/** Until its chat is picked, a bot notes who writes to it: a group by its title, anyone else by their words. */
async function note(core: Core, id: number, { address, thread, group, text = '' }: ChannelEvent): Promise<void> {
  const bot = await bots(core).where({ id, chatId: null }).first();
  if (!bot) return;
  const others = bot.seen.filter((seen) => seen.address !== address || seen.thread !== thread);
  // What follows a command may be a pairing code that went to the wrong bot.
  const title = group?.title ?? `“${clip(text.replace(/^(\s*[/!]\w+).*/s, '$1'), 30)}”`;
  await bots(core)
    .where({ id })
    .update({ seen: [{ address, thread, title }, ...others].slice(0, MOST_SEEN) });
}

/** Nothing that an extra bot receives reaches the router, and it offers no commands. */
const sendingOnly = (core: Core, { id }: BotRow, link: ChannelLink): ChannelLink => ({
  ...link,
  commands: () => [],
  receive: (events, notes) =>
    core.db.transaction(async () => {
      for (const event of events) await note(core, id, event);
      if (await bots(core).where({ id }).first()) await link.receive([], notes);
    }),
});

/**
 * Further bots of one kind of channel, which differ from the house's only in the setting `tokenSetting`. A token comes
 * in as an account of the kind `<channel>-bot`, and is moved out at once, so that a person can add several.
 */
export function extraBots(kind: ChannelKind, tokenSetting: string): Feature {
  const accountName = `${kind.name}-bot`;
  let running = false;
  const settingsOf = ({ config }: Core, token: string): Settings => ({
    get: (name) => (name === tokenSetting ? token : config.get(name)),
  });

  async function connect(core: Core, bot: BotRow): Promise<void> {
    const token = String(await core.vault.get(channelOf(bot), TOKEN));
    const create = () => kind.create(settingsOf(core, token));
    await core.channels.connect(channelOf(bot), create, token, (link) => sendingOnly(core, bot, link));
  }

  /** The bot that this replaces the token of, if any. Two readers of one bot would take each other's messages. */
  async function vet(
    core: Core,
    person: Person,
    { name, token }: z.infer<typeof account>,
  ): Promise<BotRow | undefined> {
    if (person.role === 'guest') throw new Refusal(t('only-members'));
    const all = await bots(core).where({ kind: kind.name });
    const own = all.filter(({ personId }) => personId === person.id);
    const replaced = own.find((bot) => fold(bot.name) === fold(name));
    if (!replaced && own.length >= MOST_BOTS) throw new Refusal(t('bots-too-many', { most: MOST_BOTS }));
    const taken: unknown[] = [core.config.get(tokenSetting)];
    for (const bot of all) if (bot !== replaced) taken.push(await core.vault.get(channelOf(bot), TOKEN));
    if (taken.includes(token)) throw new Refusal(t('bots-token-taken'));
    return replaced;
  }

  async function add(core: Core, person: Person, details: z.infer<typeof account>): Promise<void> {
    const bot =
      (await vet(core, person, details)) ??
      (await core.db.insert<BotRow>('bots', { personId: person.id, kind: kind.name, name: details.name }));
    await core.vault.set(channelOf(bot), TOKEN, details.token);
    if (!bot.chatId) await core.conversation.tell({ personId: person.id }, askToWrite(bot));
    if (running) core.detach(() => connect(core, bot));
  }

  return {
    controls: botControls,
    accounts: [
      accountKind({
        kind: accountName,
        schema: account,
        secrets: [TOKEN],
        async check(details, { core, person }) {
          await vet(core, person, details);
          await kind.check?.(settingsOf(core, details.token));
        },
      }),
    ],
    destinations: async ({ id: personId }, core) =>
      (await bots(core).where({ personId, kind: kind.name }).orderBy('id')).flatMap(({ chatId, name }) =>
        chatId ? inChat(core, chatId, `${kind.name}:${name}`, dotted(name, core.channels.name(kind.name))) : [],
      ),
    adds: {
      settings: async (_about, { person }) => ({
        choices: when(person.role !== 'guest', choice(t('bots-title'), 'bots.list')),
      }),
    },
    on: {
      async 'account.changed'({ holder, kind: changed }, core) {
        const details = changed === accountName && (await core.vault.get(holder, changed));
        if (!details) return;
        await core.vault.delete(holder, changed);
        const person = await core.people.get(found(personIdOf(holder)));
        await core.db.transaction(() => add(core, person, account.parse(details)));
      },
      async 'person.erased'({ id: personId }, core) {
        for (const bot of await bots(core).where({ personId, kind: kind.name })) await forget(core, bot);
      },
    },
    async start(core) {
      running = true;
      for (const bot of await bots(core).where({ kind: kind.name })) core.detach(() => connect(core, bot));
    },
  };
}
