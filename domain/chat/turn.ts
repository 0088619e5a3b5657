import { z } from 'zod';
import { type Outcome, type OwnTool, runAgent } from '../agent/index.ts';
import {
  asData,
  type Core,
  fold,
  hostPermit,
  type Line,
  MODEL_RETRIES,
  type Person,
  Refusal,
  type Run,
  runKind,
  type Scope,
  type Step,
  say,
  t,
  when,
} from '../core/index.ts';
import { addToHistory, history, summarise } from './history.ts';
import { SYSTEM, withContext } from './prompt.ts';
import { showTool } from './show.ts';
import { changesIn, isPreview, keepChoice, offerChanges } from './task.ts';

declare module '../core/feature.ts' {
  interface Feature {
    /** Tools that only the person's own assistant has, in a chat. */
    chatTools?: OwnTool[];
  }
  interface Slots {
    /** Under the assistant's reply. */
    reply: { steps: Step[] };
  }
}

const LONGEST_REQUEST = 100_000;

/** What came with a request: the text of files, which is data and never the person's words, and pictures. */
const enclosed = z.object({
  files: z.array(z.string()).optional(),
  images: z.array(z.object({ mime: z.string(), base64: z.string() })).optional(),
});
export type Enclosed = z.infer<typeof enclosed>;

const toolsOf = (core: Core): OwnTool[] => [
  showTool(core),
  ...core.registry.features.flatMap(({ chatTools }) => chatTools ?? []),
];

/** The hosts in the person's own words, as addresses or bare domains, but not the domains of mail addresses. */
function hostsNamed(text: string): string[] {
  const words = text.split(/[\s<>()"'“”]+/).map((word) => word.replace(/[.,;:!?]{1,3}$/, ''));
  const urls = words.flatMap(
    (word) => /https?:\/\/.+/i.exec(word) ?? (/^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(word) ? `http://${word}` : []),
  );
  return [...new Set(urls.filter((url) => URL.canParse(url)).map((url) => new URL(url).host))];
}

/** Once a turn is over, its files are in the chat's history, and its row keeps only the request. */
async function putAway({ core, scope, id }: Run, text: string, files: string[] = []): Promise<void> {
  if (files.length === 0) return;
  await addToHistory(core, scope, [{ role: 'file', text: files.join('\n\n') }]);
  await core.runs.query().where({ id }).update({ input: { text } });
}

async function reply(run: Run, person: Person, request: string, { text, cutShort }: Outcome): Promise<void> {
  const { core, scope } = run;
  const journal = await run.steps();
  const steps = journal.filter(({ action }) => action !== null);
  const previews = steps.filter(isPreview).map(({ record }) => z.object({ text: z.string() }).parse(record.args).text);
  const said = [
    ...previews.filter((preview) => !fold(text).includes(fold(preview))),
    ...when(text, { markdown: text }),
  ];
  const confirmations = steps.flatMap(({ action, state, record: { args, result, memo } }) =>
    state === 'done' ? (core.registry.handler(action ?? '')?.confirm?.({ args, result, memo }) ?? []) : [],
  );
  const added =
    steps.length > 0 ? await core.sections('reply', { steps }, { core, person, scope }) : { lines: [], choices: [] };
  const paragraphs: Line[] = [...said, ...confirmations, ...when(cutShort, cutShort ?? ''), ...added.lines];

  const deeds = steps.filter(({ action }) => !core.registry.action(action ?? '')?.immediate);
  const worked = !cutShort && deeds.some(({ state }) => state === 'done' || state === 'simulated');
  const mayKeep = worked && person.role !== 'guest';
  const changes = changesIn(steps).length > 0;
  // A turn that did nothing and said nothing must not look like silence.
  if (paragraphs.length === 0 && !changes && (steps.length > 0 || journal.length === 1))
    paragraphs.push(t('chat-no-answer'));
  if (paragraphs.length > 0) {
    const lines = paragraphs.flatMap((paragraph, index) => (index === 0 ? [paragraph] : ['', paragraph]));
    await core.conversation.tell(scope, {
      lines,
      choices: [...when(mayKeep && !changes, keepChoice(run.id)), ...added.choices],
    });
  }
  if (changes) await offerChanges(run, steps, mayKeep);

  const answer = [...previews, text, ...confirmations.map((line) => core.english(line, person.zone))]
    .filter(Boolean)
    .join('\n');
  await addToHistory(core, scope, [
    { role: 'user', text: request },
    { role: 'assistant', text: answer },
  ]);
  if (mayKeep) await core.emit('task.done', { runId: run.id, scope, request, outcome: text });
}

export const turn = runKind({
  kind: 'chat.turn',
  lane: 'chat',
  retries: MODEL_RETRIES,
  input: enclosed.extend({ text: z.string() }),
  async perform({ text, files = [], images }, run) {
    const { core, scope } = run;
    const { chatId } = scope;
    const person = await core.people.get(scope.personId);
    const past = chatId ? await history(core, chatId) : { messages: [], long: false };
    const request = [await withContext(text, person, run), ...files.map(asData)].join('\n');
    const messages = [...past.messages, { role: 'user' as const, text: request, images }];
    const model = (images?.length && core.config.get('RETINUE_VISION_MODEL')) || core.models.pickedBy(person);
    const assignment = { purpose: 'chat', model, system: SYSTEM, messages, rehearse: true, ownTools: toolsOf(core) };
    const outcome = await core.conversation.whileTyping(chatId, () => runAgent(run, assignment));
    run.atEnd(async () => {
      await putAway(run, text, files);
      await reply(run, person, text, outcome);
      if (chatId && past.long)
        await core.runs.enqueue(summarise, { scope, input: { chatId }, serial: `summary:${chatId}` });
    });
    return { text: outcome.text };
  },
  async failed({ text, files }, run, reason) {
    const { core, scope } = run;
    await putAway(run, text, files);
    await addToHistory(core, scope, [{ role: 'user', text }]);
    await core.conversation.tell(scope, say(reason));
  },
});

/** Has the assistant take a request of the person's, after the turns that their chat already waits for at `dueAt`. */
export async function startTurn(
  core: Core,
  { personId, chatId, shared }: Scope,
  text: string,
  { dueAt, ...enclosed }: Enclosed & { dueAt?: number } = {},
): Promise<number | undefined> {
  if (!core.models.configured) throw new Refusal(t('model-none'));
  if (text.length > LONGEST_REQUEST) throw new Refusal(t('chat-too-long', { most: LONGEST_REQUEST }));
  const scope = {
    personId,
    chatId: chatId ?? (await core.people.get(personId)).usualChatId ?? undefined,
    shared,
    source: 'exploration',
  };
  const chat = `chat:${scope.chatId}`;
  return core.runs.enqueue(turn, { scope, input: { text, ...enclosed }, dueAt, serial: chat, subject: chat });
}

/** A host that the person names needs no asking about. */
export async function trustNamedHosts({ permits }: Core, personId: number, text: string): Promise<void> {
  for (const host of hostsNamed(text)) await permits.grant(personId, hostPermit(host));
}
