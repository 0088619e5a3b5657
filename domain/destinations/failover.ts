import { z } from 'zod';
import { type Chat, type Core, type Decision, type Events, runKind, SECOND, systemScope } from '../core/index.ts';
import { ownChats } from '../people/index.ts';

/** How long a card may take to arrive on a channel that seems well. */
const PATIENCE = 30 * SECOND;

export const isUp = ({ channels }: Core, { channel }: Chat): boolean => channels.status(channel)?.state === 'up';

/** Work waits for it, or it will expire. */
const isUrgent = ({ runId, expiresAt }: Decision): boolean => runId !== null || expiresAt !== null;

const checkIn = (core: Core, { id, personId }: Decision, delay: number): Promise<unknown> =>
  core.runs.enqueue(checkArrival, { scope: systemScope(personId), input: { id }, dueAt: core.clock.now() + delay });

/** Shows a card that has arrived nowhere in one more of its person's chats. All copies share a key, and close together. */
export const checkArrival = runKind({
  kind: 'decision.arrival',
  lane: 'chat',
  local: true,
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, { core, scope: { personId } }): Promise<void> {
    const { decisions, conversation, people } = core;
    const decision = await decisions.waitingFor(personId).where({ id }).first();
    if (!decision) return;
    const view = decisions.view(decision);
    const letters = await conversation.letters().where({ key: view.key, personId });
    if (letters.some(({ state }) => state === 'sent')) return;
    const untried = (await ownChats(core, await people.get(personId))).filter(
      (chat) => !letters.some(({ chatId }) => chatId === chat.id),
    );
    const next = untried.find((chat) => isUp(core, chat)) ?? untried[0];
    if (!next) return;
    await conversation.tell({ personId, chatId: next.id }, view);
    await checkIn(core, decision, PATIENCE);
  },
});

export async function expectArrival({ decision, chat }: Events['decision.asked'], core: Core): Promise<void> {
  if (!isUrgent(decision)) return;
  const chats = await ownChats(core, await core.people.get(decision.personId));
  if (!chats.some(({ channel, address }) => channel !== chat.channel || address !== chat.address)) return;
  await checkIn(core, decision, core.channels.status(chat.channel)?.state === 'down' ? 0 : PATIENCE);
}

export async function letterFailed({ letter: { key, personId } }: Events['letter.failed'], core: Core): Promise<void> {
  const [kind, id] = key?.split(':') ?? [];
  const decision =
    kind === 'decision' &&
    (await core.decisions
      .waitingFor(personId)
      .where({ id: Number(id) })
      .first());
  if (decision && isUrgent(decision)) await checkIn(core, decision, 0);
}
