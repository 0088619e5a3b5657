import { z } from 'zod';
import { control, type Feature, fold, found, type Session, say, t } from '../core/index.ts';
import { startAfresh, summarise } from './history.ts';
import { doOnce, keepTask, taskChanges } from './task.ts';
import { startTurn, trustNamedHosts, turn } from './turn.ts';

export { addToHistory } from './history.ts';
export { SYSTEM as ASSISTANT_PROMPT, withContext } from './prompt.ts';
export { changesIn, offerChanges, stepsOf, type Task } from './task.ts';
export { type Enclosed, startTurn, trustNamedHosts } from './turn.ts';

const fresh = control({
  name: 'chat.new',
  command: 'new',
  who: 'guest',
  inGroups: true,
  input: z.object({}),
  async perform(_args, { core, scope, chat }) {
    const chatId = found(chat).id;
    await core.runs.enqueue(startAfresh, { scope, input: { chatId }, serial: `chat:${chatId}` });
    return say(t('chat-fresh'));
  },
});

/** Ends this chat's turns, begun or not, and whatever else of the person's own is executing. Returns whether any was. */
async function stopWork({ core: { runs }, person: { id: personId }, chat }: Session): Promise<boolean> {
  const stopped = await runs.stop({ personId, subject: `chat:${chat?.id}` });
  for (const { id, kind, scope } of await runs.query().where({ personId, state: 'running' })) {
    if (kind !== 'event' && scope.source !== 'system') stopped.push(...(await runs.stop({ id })));
  }
  return stopped.length > 0;
}

const stop = control({
  name: 'chat.stop',
  command: 'stop',
  who: 'guest',
  inGroups: true,
  input: z.object({}),
  perform: async (_args, session) => say(t((await stopWork(session)) ? 'chat-stopped' : 'chat-nothing-running')),
});

/** The bare word must not wait as a turn behind the very work that it is meant to end. */
function saysStop(text: string, { core, person }: Session): boolean {
  const words = core.translator.translate(t('chat-stop-words'), person).split(', ');
  return words.includes(fold(text.replace(/[.!¡]/g, '')));
}

/** The assistant. */
export const chat: Feature = {
  controls: [fresh, stop, keepTask],
  runs: [turn, summarise, startAfresh, doOnce],
  decisions: [taskChanges],
  async hears({ text = '' }, session) {
    const { core, scope } = session;
    if (!text.trim()) return false;
    if (saysStop(text, session) && (await stopWork(session))) {
      await core.conversation.tell(scope, say(t('chat-stopped')));
      return true;
    }
    await startTurn(core, scope, text);
    await trustNamedHosts(core, scope.personId, text);
    return true;
  },
};
