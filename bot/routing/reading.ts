import {
  type ChannelEvent,
  type Chat,
  type Intent,
  type Letter,
  type Session,
  say,
  t,
  type View,
} from '../../domain/core/index.ts';
import { match } from './matcher.ts';

export type InChat = Session & { chat: Chat };

/** What an event asks for: a control, a reply from the router itself, or neither, when it is for the assistant. */
type Reading = { intent: Intent; form?: View } | { reply: View } | undefined;

export function parseCommand(text: string): { mark: string; command: string; rest: string } | undefined {
  const [, mark, command, rest = ''] = /^([/!])([a-z_]+)(?:@\w+)?(?:\s+(.*))?$/is.exec(text.trim()) ?? [];
  return mark && command ? { mark, command: command.toLowerCase(), rest } : undefined;
}

export async function read(event: ChannelEvent, session: InChat): Promise<Reading> {
  if (event.tap !== undefined) return readTap(event.tap, session);
  const text = event.text?.trim() ?? '';
  const typed = parseCommand(text);
  const control = typed && session.core.registry.commands.get(typed.command);
  if (typed && control) return { intent: { control: control.name, args: { text: typed.rest } } };
  if (typed?.mark === '/') return { reply: say(t('command-unknown', { command: typed.command })) };
  // Where all of a thread replies to its first message, what was just asked in the thread comes first.
  const replyTo = event.replyTo === session.chat.thread && session.chat.promptId ? undefined : event.replyTo;
  return text && !event.files?.length ? readAnswer(text, replyTo, session) : undefined;
}

/** Where a feature listens in a group, a bare number or name picks from the person's own menu. It decides nothing. */
export async function readOverheard({ text = '', replyTo }: ChannelEvent, session: InChat): Promise<Reading> {
  const toSomeoneElse = replyTo !== undefined && replyTo !== session.chat.thread;
  const letter = toSomeoneElse ? undefined : await letterAnswered(undefined, session);
  if (letter?.personId !== session.person.id || letter.view.question || letter.view.awaits) return undefined;
  return readAnswer(text.trim(), undefined, session);
}

async function readTap(token: string, { core, person, chat }: InChat): Promise<Reading> {
  const [id = 0, index = 0] = /^\d+\.\d+$/.test(token) ? token.split('.').map(Number) : [];
  const letter = await core.conversation.letters().where({ id }).first();
  const shownIn =
    letter &&
    (await core.conversation
      .chats()
      .where({ id: letter.chatId, channel: chat.channel, address: chat.address })
      .first());
  const intent = shownIn && letter.view.choices?.[index];
  if (!intent) return { reply: say(t('choice-gone')) };
  if (letter.personId !== person.id) return { reply: say(t('choice-not-yours')) };
  if (letter.view.awaits)
    await core.conversation.chats().where({ id: chat.id, promptId: id }).update({ promptId: null });
  return { intent };
}

/** The letter that the message replies to, or else the one just shown. */
async function letterAnswered(replyTo: string | undefined, { core, chat }: InChat): Promise<Letter | undefined> {
  const letters = core.conversation.letters();
  if (replyTo === undefined) return chat.promptId ? letters.where({ id: chat.promptId }).first() : undefined;
  // A thread's first message is in the chat around it.
  const here = core.conversation.chats().where({ channel: chat.channel, address: chat.address });
  return letters
    .whereIn('chatId', here.whereIn('thread', ['', chat.thread]).select('id'))
    .where({ state: 'sent' })
    .whereRaw('instr(sent, ?)', [JSON.stringify(replyTo)])
    .orderBy('id', 'desc')
    .first();
}

/**
 * A reply to a question takes a number, a name or the start of one, and anything else shows the options again.
 * Without a reply, only a number or a whole name answers, and only what was shown since the person last wrote.
 */
async function readAnswer(text: string, replyTo: string | undefined, session: InChat): Promise<Reading> {
  const { core, person, chat } = session;
  const letter = await letterAnswered(replyTo, session);
  if (!letter) return undefined;
  const { view } = letter;
  const choices = view.choices ?? [];
  const hit = match(
    text,
    choices.map(({ label }) => core.translator.translate(label, person)),
  );
  if (letter.personId !== person.id)
    return hit && hit.by !== 'prefix' ? { reply: say(t('choice-not-yours')) } : undefined;
  const intent = hit && choices[hit.index];
  const again = (why: 'answer-which' | 'answer-unclear' | 'answer-loose'): Reading => ({
    reply: { ...view, lines: [t(why), '', ...view.lines] },
  });

  if (view.awaits) {
    if (intent && hit.by === 'name') return { intent };
    const { control, args, field } = view.awaits;
    return { intent: { control, args: { ...args, [field]: text } }, form: view };
  }
  if (replyTo !== undefined) return intent ? { intent } : view.question && again('answer-unclear');
  if (!intent || hit.by === 'prefix') {
    // Left to the assistant, a "yes" would seem to have been taken.
    const loose = match(text, core.translator.translate(t('answer-loose-words'), person).split(', '))?.by === 'name';
    return loose && view.question === 'approval' ? again('answer-loose') : undefined;
  }
  const contested = chat.questions > 1 && view.question && (hit.by === 'number' || view.question === 'approval');
  return contested ? again('answer-which') : { intent };
}
