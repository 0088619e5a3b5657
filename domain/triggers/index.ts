import { type Core, choice, type Feature, type Line, personIdOf, t, when } from '../core/index.ts';
import type { Installed } from '../routines/index.ts';
import { check, syncWatch } from './check.ts';
import { hearChannel, Pushes } from './push.ts';
import { describeWatched, seriesOf, watches, watchOf } from './watch.ts';
import { hook, hookAddress, hooksHolder, replaceHook, syncHook } from './webhook.ts';

export { canPush } from './push.ts';
export { describeWatched, watchOf } from './watch.ts';

async function describePush(core: Core, pushes: Pushes, personId: number, capability: string): Promise<Line> {
  const status = await pushes.status(core, personId, capability);
  if (!status) return t('push-connecting');
  if (status.state === 'down') return t('push-down', { reason: status.reason });
  if (!status.until) return t('push-up');
  return status.until > core.clock.now()
    ? t('push-up-until', { time: { time: status.until } })
    : t('push-down', { reason: t('push-ended') });
}

async function describeWatch(core: Core, pushes: Pushes, routine: Installed): Promise<Line[]> {
  const watch = watchOf(routine);
  const row = watch && (await watches(core).where({ routineId: routine.id }).first('pushed', 'error', 'checkedAt'));
  if (!watch || !row) return [];
  const what = describeWatched(core, routine, watch);
  return [
    t('watch-every', { interval: { duration: watch.everyMs }, what }),
    ...(row.error ? [t('watch-last-error', { error: row.error })] : []),
    ...(row.checkedAt && !row.error ? [t('watch-checked', { time: { time: row.checkedAt } })] : []),
    ...(row.pushed ? [await describePush(core, pushes, routine.personId, watch.action)] : []),
  ];
}

/** What starts a routine besides its schedule: watches, the pushes that hurry them, and webhooks. */
export function triggers(): Feature {
  const pushes = new Pushes();
  return {
    runs: [check],
    routes: [hook],
    controls: [replaceHook],
    start: (core) => pushes.start(core),
    stop: () => pushes.stop(),
    on: {
      async 'routine.changed'(routine, core) {
        await syncWatch(core, routine);
        await syncHook(core, routine);
        pushes.refresh(core, routine.personId);
      },
      async 'routine.deleted'(routine, core) {
        await core.runs.endSeries(seriesOf(routine));
        await core.runs.stop({ subject: seriesOf(routine) });
        await core.vault.delete(hooksHolder(routine.personId), String(routine.id));
        pushes.refresh(core, routine.personId);
      },
      async 'person.erased'({ id }, core) {
        await core.vault.delete(hooksHolder(id));
        pushes.refresh(core, id);
      },
      async 'account.changed'({ holder, kind }, core) {
        const personId = personIdOf(holder);
        if (personId) pushes.refresh(core, personId, kind);
      },
      'watch.checked': async ({ personId }, core) => pushes.refresh(core, personId),
      'channel.event': hearChannel,
    },
    adds: {
      async routine({ routine }, { core }) {
        const lines = await describeWatch(core, pushes, routine);
        if (!routine.definition.manifest.webhook) return { lines };
        return {
          lines: [
            ...lines,
            t('webhook-address'),
            await hookAddress(core, routine),
            ...when(core.web.local, t('webhook-local')),
          ],
          choices: [choice(t('webhook-replace'), 'webhook.replace', { id: routine.id })],
        };
      },
    },
  };
}
