import { z } from 'zod';
import { control, type Feature, found, say, t } from '../core/index.ts';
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
  async perform(_args, { core, chat }) {
    await startAfresh(core, found(chat).id);
    return say(t('chat-fresh'));
  },
});

/** Ends this chat's turns, begun or not, and whatever else of the person's own is executing. */
const stop = control({
  name: 'chat.stop',
  command: 'stop',
  who: 'guest',
  inGroups: true,
  input: z.object({}),
  async perform(_args, { core: { runs }, person: { id: personId }, chat }) {
    const stopped = await runs.stop({ personId, subject: `chat:${chat?.id}` });
    for (const { id, kind, scope } of await runs.query().where({ personId, state: 'running' })) {
      if (kind !== 'event' && scope.source !== 'system') stopped.push(...(await runs.stop({ id })));
    }
    return say(t(stopped.length > 0 ? 'chat-stopped' : 'chat-nothing-running'));
  },
});

/** The assistant. */
export const chat: Feature = {
  controls: [fresh, stop, keepTask],
  runs: [turn, summarise, doOnce],
  decisions: [taskChanges],
  async hears({ text = '' }, { core, scope }) {
    if (!text.trim()) return false;
    await startTurn(core, scope, text);
    await trustNamedHosts(core, scope.personId, text);
    return true;
  },
};
