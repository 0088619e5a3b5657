import { z } from 'zod';
import { choice, control, fold, runKind, say, t } from '../core/index.ts';
import { ERASING, eraseRest, thin } from './deleting.ts';
import { exportMine } from './export.ts';

export const erasing = runKind({
  kind: ERASING,
  // The long lane may be full of the very work that it is to stop.
  lane: 'quick',
  transient: true,
  input: z.object({}),
  async perform(_input, run) {
    const { core, scope } = run;
    if (!(await run.recorded('erased'))) {
      const person = await core.people.get(scope.personId);
      await thin(run, person);
      await run.once('erased', () => eraseRest(core, person));
    }
    await core.db.scrub(() => run.giveWay());
    run.atEnd(() => core.conversation.tell(scope, say(t('upkeep-erased'))));
  },
  failed: async (_input, { core, scope }, reason) =>
    void (await core.conversation.tell(scope, say(t('upkeep-erase-failed'), reason))),
});

/** It cannot be undone, so a tap is not enough: the person types a word. */
export const erase = control({
  name: 'upkeep.erase',
  who: 'guest',
  input: z.object({ typed: z.string().optional() }),
  async perform({ typed }, { core, person, scope }) {
    const word = core.translator.translate(t('upkeep-erase-word'), person);
    if (typed === undefined) {
      return {
        lines: [
          t('upkeep-erase-what'),
          t('upkeep-erase-stays', { role: person.role }),
          '',
          t('upkeep-erase-type', { word }),
        ],
        choices: [choice(t('upkeep-export'), exportMine.name), choice(t('cancel'), 'cancel')],
        awaits: { control: 'upkeep.erase', field: 'typed' },
      };
    }
    if (fold(typed).replace(/^\P{L}+|\P{L}+$/gu, '') !== fold(word)) return say(t('upkeep-not-erased'));
    // As the system's work it is out of reach of /stop, which would leave it half done.
    await core.runs.enqueue(erasing, {
      scope: { ...scope, source: 'system' },
      input: {},
      serial: `erase:${person.id}`,
    });
    return say(t('upkeep-erasing'));
  },
});
