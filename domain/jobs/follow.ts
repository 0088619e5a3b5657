import { z } from 'zod';
import { type Core, choice, clip, runKind, type Scope, SECOND, t, type View, when } from '../core/index.ts';
import { isOver, type Job, jobById, jobIdIn, sourceOf } from './job.ts';
import { progressOf } from './progress.ts';

const BETWEEN_EDITS = 10 * SECOND;
const LONGEST_RESULT = 600;

/** A job is followed for as long as messages carry its key. */
export const messagesOf = ({ conversation }: Core, id: number) => conversation.letters().where({ key: sourceOf(id) });

async function viewOf(core: Core, job: Job): Promise<View & { key: string }> {
  const { id, output } = job;
  const result = output?.report ? ['', { markdown: clip(output.report, LONGEST_RESULT) }] : [];
  return {
    key: sourceOf(id),
    lines: [...(await progressOf(core, job)), ...result],
    choices: [
      choice(t('job-open'), 'job.show', { id }),
      ...when(!isOver(job), choice(t('job-stop'), 'job.stop', { id })),
    ],
  };
}

/** Sends the message that follows a job, on each of its person's channels. */
export async function follow(core: Core, job: Job): Promise<void> {
  const { conversation } = core;
  const { personId } = job;
  if (await messagesOf(core, job.id).first('id')) return;
  const view = await viewOf(core, job);
  // WhatsApp knows one account by two ids.
  for (const { channel, address } of await conversation
    .identities()
    .where({ personId })
    .distinct('channel', 'address')) {
    const chat = await conversation.chatAt(channel, { address }, personId);
    await conversation.tell({ personId, chatId: chat.id }, view);
  }
}

/** The chats that were told of its start and cannot be shown more by an edit. */
export async function chatsLeftBehind(core: Core, id: number): Promise<number[]> {
  const chats = await core.conversation.chats().whereIn('id', messagesOf(core, id).select('chatId'));
  return chats.filter(({ channel }) => !core.channels.get(channel)?.edit).map((chat) => chat.id);
}

export const edit = runKind({
  kind: 'job.progress',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, { core }) {
    const job = await jobById(core, id);
    if (job) await core.conversation.update(await viewOf(core, job));
  },
});

/** Says that the job of this scope, if it is a job's, has moved. One edit shows all that happens until it is due. */
export async function showProgress(core: Core, scope: Scope): Promise<void> {
  const id = jobIdIn(scope);
  if (!id || !(await messagesOf(core, id).first('id'))) return;
  const dueAt = core.clock.now() + BETWEEN_EDITS;
  await core.runs.enqueue(edit, { scope, input: { id }, key: `${edit.kind}:${id}`, dueAt });
}
