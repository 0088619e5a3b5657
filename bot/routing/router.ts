import { z } from 'zod';
import {
  type ChannelEvent,
  type Chat,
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
  type View,
} from '../../domain/core/index.ts';
import { identify } from '../../domain/people/index.ts';
import { parseCommand, read } from './reading.ts';

async function sessionOf({ core, scope }: Run): Promise<Session & { chat: Chat }> {
  const chat = found(await core.conversation.chats().where({ id: scope.chatId }).first());
  return { core, scope, chat, person: await core.people.get(scope.personId) };
}

const report = async (_input: object, { core, scope }: Run, reason: Phrase): Promise<void> =>
  void (await core.conversation.tell(scope, say(reason)));

/** A form whose text is refused stays open, under the reason. */
async function operate(run: Run, intent: Intent, form?: View): Promise<void> {
  const view = await run.core.gate.operate(await sessionOf(run), intent).catch((error: unknown): View => {
    if (!(error instanceof Failure)) throw error;
    return { lines: [explain(error)], awaits: form?.awaits, choices: form?.choices };
  });
  if (view) run.atEnd(() => run.core.conversation.tell(run.scope, view));
}

const slowControl = runKind({
  kind: 'control',
  lane: 'chat',
  transient: true,
  input: z.object({ intent: z.custom<Intent>(), form: z.custom<View>().optional() }),
  perform: ({ intent, form }, run) => operate(run, intent, form),
  failed: report,
});

/** Events are read in order and at once, apart from the assistant's turns, so a command never waits for a model. */
const inbound = runKind({
  kind: 'event',
  lane: 'chat',
  local: true,
  input: z.object({ event: z.custom<ChannelEvent>() }),
  async perform({ event }, run) {
    const { core, scope } = run;
    const session = await sessionOf(run);
    const { chat } = session;
    const reading = await read(event, session);
    // What waited for the person to write goes out only now, so that this message cannot answer it.
    if (core.channels.get(chat.channel)?.closed) core.db.afterCommit(() => core.outbox.flush(chat.id));
    if (event.tap === undefined && (chat.promptId || chat.questions)) {
      await core.conversation.chats().where({ id: chat.id }).update({ promptId: null, questions: 0 });
    }
    if (!reading) {
      for (const { hears } of core.registry.features) if (hears && (await hears(event, session))) return;
    } else if ('reply' in reading) await core.conversation.tell(scope, reading.reply);
    else if (core.registry.controls.get(reading.intent.control)?.outside) {
      await core.runs.enqueue(slowControl, { scope, input: reading, serial: `controls:${chat.id}` });
    } else await operate(run, reading.intent, reading.form);
  },
  failed: report,
});

/** Stores what paired people send, under its platform key. A stranger's message leaves no trace and gets no answer. */
export const router: Feature = {
  runs: [inbound, slowControl],
  on: {
    async 'channel.event'({ channel, event }, core) {
      if (event.group) return;
      const typed = parseCommand(event.text ?? '');
      const sender = await identify(core, channel, event, typed?.command === 'start' ? typed.rest : undefined);
      if (!sender) return;
      const { personId, chat } = sender;
      await core.runs.enqueue(inbound, {
        scope: { personId, source: 'person', chatId: chat.id },
        input: { event: typed?.command === 'start' ? { ...event, text: '/start' } : event },
        key: `${channel}:${event.key}`,
        serial: `events:${chat.id}`,
      });
    },
  },
};
