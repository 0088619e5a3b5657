import { z } from 'zod';
import {
  type ChannelEvent,
  explain,
  Failure,
  type Feature,
  found,
  type Intent,
  type Phrase,
  type Run,
  runKind,
  type Session,
  say,
  sessionOf,
  type View,
} from '../../domain/core/index.ts';
import { admit, listenersOf, seatFor } from '../../domain/groups/index.ts';
import { identify } from '../../domain/people/index.ts';
import { type InChat, parseCommand, read, readOverheard } from './reading.ts';

const inChat = async ({ core, scope }: Run): Promise<InChat> => ({
  ...(await sessionOf(core, scope)),
  chat: found(await core.conversation.chat(scope.chatId)),
});

const report = async (_input: object, { core, scope }: Run, reason: Phrase): Promise<void> =>
  void (await core.conversation.tell(scope, say(reason)));

/** A form whose text is refused stays open, under the reason. */
async function operate(run: Run, session: Session, intent: Intent, form?: View): Promise<void> {
  const view = await run.core.gate.operate(session, intent).catch((error: unknown): View => {
    if (!(error instanceof Failure)) throw error;
    return { lines: [explain(error)], awaits: form?.awaits, choices: form?.choices };
  });
  if (view) run.atEnd(() => run.core.conversation.tell(session.scope, view));
}

const slowControl = runKind({
  kind: 'control',
  lane: 'chat',
  transient: true,
  input: z.object({ intent: z.custom<Intent>(), form: z.custom<View>().optional() }),
  perform: async ({ intent, form }, run) => operate(run, await inChat(run), intent, form),
  failed: report,
});

async function offer(event: ChannelEvent, session: InChat, features: Feature[]): Promise<void> {
  for (const { hears } of features) if (hears && (await hears(event, session))) return;
}

/** Once a person writes, a bare answer no longer means what was shown to them before. */
async function closePrompt({ core: { conversation }, person, chat }: InChat): Promise<void> {
  if (!chat.promptId && !chat.questions) return;
  const prompt =
    chat.isGroup &&
    (await conversation
      .letters()
      .where({ id: chat.promptId ?? 0 })
      .first('personId'));
  if (prompt && prompt.personId !== person.id) return;
  await conversation.chats().where({ id: chat.id }).update({ promptId: null, questions: 0 });
}

/** Events are read in order and at once, apart from the assistant's turns, so a command never waits for a model. */
const inbound = runKind({
  kind: 'event',
  lane: 'chat',
  local: true,
  input: z.object({ event: z.custom<ChannelEvent>() }),
  async perform({ event }, run) {
    const { core, scope } = run;
    const session = await inChat(run);
    const overheard = event.group?.addressed === false;
    const reading = await (overheard ? readOverheard : read)(event, session);
    if (overheard && !reading) return offer(event, session, await listenersOf(core, session.chat));
    // What waited for the person to write goes out only now, so that this message cannot answer it.
    if (core.channels.get(session.chat.channel)?.closed) core.db.afterCommit(() => core.outbox.flush(session.chat.id));
    if (event.tap === undefined) await closePrompt(session);
    if (!reading) return offer(event, session, core.registry.features);
    if ('reply' in reading) return void (await core.conversation.tell(scope, reading.reply));

    const seat = await seatFor(session, reading.intent.control);
    if (core.registry.controls.get(reading.intent.control)?.outside) {
      await core.runs.enqueue(slowControl, { scope: seat.scope, input: reading, serial: `controls:${seat.chat?.id}` });
    } else await operate(run, seat, reading.intent, reading.form);
  },
  failed: report,
});

/**
 * Stores what paired people send, under its platform key. A stranger's message leaves no trace and gets no answer, and
 * neither does what is said in a group to someone else. A pairing code only works in private, and is never stored.
 */
export const router: Feature = {
  runs: [inbound, slowControl],
  on: {
    async 'channel.event'({ channel, event: sent }, core) {
      const { text = '', group } = sent;
      const { command, rest = '' } = parseCommand(text) ?? {};
      const event = { ...sent, ...(command === 'start' && { text: '/start' }) };
      // The one command that needs no mention, unless it names another bot.
      if (group && command === 'group' && !text.includes('@')) event.group = { ...group, addressed: true };
      const sender = group
        ? await admit(core, channel, event, command === 'group' && /^(on)?$/i.test(rest))
        : await identify(core, channel, event, command === 'start' ? rest : undefined);
      if (!sender) return;
      const { personId, chat } = sender;
      await core.runs.enqueue(inbound, {
        scope: { personId, source: 'person', chatId: chat.id, ...(group && { shared: true }) },
        input: { event },
        key: `${channel}:${event.key}`,
        serial: `events:${chat.id}`,
      });
    },
  },
};
