import {
  type Core,
  choice,
  Failure,
  nextDue,
  type Phrase,
  Refusal,
  type Run,
  runKind,
  SECOND,
  type Step,
  t,
} from '../core/index.ts';
import {
  type Installed,
  POOL,
  paramsOf,
  routineById,
  routineRef,
  routinesTable,
  scopeOf,
  startRun,
} from '../routines/index.ts';
import { resolveParams, trespassOf, type Watch, watchArgs } from '../script/index.ts';
import { compare, seriesOf, signatureOf, type Watching, watches, watchOf } from './watch.ts';

/** A failure lasts when this many checks in a row meet it. */
const LASTING = 3;
/** However busy a push is, one watch is checked no more often. */
const LEAST_PAUSE = 10 * SECOND;

async function read(run: Run, routine: Installed, watch: Watch & { action: string }, key: string): Promise<unknown> {
  const { manifest } = routine.definition;
  const args = watchArgs(watch, resolveParams(manifest.params, paramsOf(routine)));
  const trespass = trespassOf(run.core.registry, manifest, watch.action, args);
  if (trespass) throw new Refusal(trespass);
  return run.core.gate.call(run, { key, action: watch.action, args, asker: routine.name, hostDeclared: true });
}

async function keepFailure(
  core: Core,
  { id, personId, name }: Installed,
  before: Watching,
  error: Phrase,
): Promise<void> {
  const failures = before.failures + 1;
  await watches(core).where({ routineId: id }).update({ failures, error });
  if (failures !== LASTING) return;
  await core.conversation.notify(
    { personId },
    { lines: [t('watch-failing', { name, error })], choices: [choice(t('watch-open'), 'routine.show', { id })] },
  );
}

/** Marks items seen and queues their run, which also takes the read, so that Activity shows what was found. */
async function keepResult(run: Run, routine: Installed, before: Watching, key: string, result: unknown): Promise<void> {
  const { core } = run;
  const { fresh, seen } = compare(result, key, before.seen);
  const changes = { checkedAt: core.clock.now(), failures: 0, error: null };
  await watches(core)
    .where({ routineId: routine.id })
    .update(String(seen) === before.seen?.join() ? changes : { ...changes, seen });
  if (fresh.length === 0) return;
  const runId = await startRun(core, routine, { event: { items: fresh } });
  await core.db.table<Step>('steps').where({ runId: run.id }).update({ runId });
}

/** One look at what a routine watches. It calls no model, and its row goes when it ends, whatever it met. */
export const check = runKind({
  kind: 'watch.check',
  lane: 'quick',
  transient: true,
  keepsTurn: true,
  onDuty: true,
  poolSize: POOL.size,
  input: routineRef,
  async perform({ id }, run) {
    const { core } = run;
    const active = () => routinesTable(core).where({ id, state: 'active' }).first();
    const began = await active();
    const watch = began && watchOf(began);
    if (!began || !watch) return;
    const signature = signatureOf(began, watch);
    const result = await read(run, began, watch, signature).catch(asFailure);
    run.atEnd(async () => {
      const [routine, before] = [await active(), await watches(core).where({ routineId: id, signature }).first()];
      if (!routine || !before) return;
      const failure =
        result instanceof Failure ? result : await keepResult(run, routine, before, watch.key, result).catch(asFailure);
      if (failure) await keepFailure(core, routine, before, failure.text);
      if (before.pushed) await core.emit('watch.checked', before);
    });
  },
});

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

/** Starts its checks afresh, the next no later than `by`. */
async function schedule(core: Core, routine: Installed, everyMs: number, by = Infinity): Promise<void> {
  const subject = seriesOf(routine);
  const every = { everyMs, anchor: routine.createdAt };
  const now = core.clock.now();
  // A check that is due or about to be, as after a push, is not put off.
  const pending = (await core.runs.nextOf(subject)) ?? Infinity;
  const dueAt = Math.min(by, nextDue(every, now), pending <= now + LEAST_PAUSE ? pending : Infinity);
  const request = { scope: scopeOf(routine), input: { id: routine.id }, subject, serial: subject, pool: POOL.name };
  await core.runs.repeat(check, every, { ...request, dueAt });
}

/** Makes a routine's watch match its code, settings and state. */
export async function syncWatch(core: Core, routine: Installed): Promise<void> {
  const { id: routineId, personId, state, settings } = routine;
  const watch = watchOf(routine);
  const active = watch && state === 'active';
  if (!active) await core.runs.endSeries(seriesOf(routine));
  if (!watch) return void (await watches(core).where({ routineId }).delete());
  const signature = signatureOf(routine, watch);
  await watches(core).where({ routineId }).whereNot({ signature }).delete();
  const [row] = await watches(core)
    .insert({ routineId, personId, signature, capability: watch.action, pushed: Boolean(active && settings.push) })
    .onConflict('routineId')
    .merge(['pushed'])
    .returning('checkedAt');
  if (active) await schedule(core, routine, watch.everyMs, row?.checkedAt ? Infinity : core.clock.now());
}

/** Brings forward the next check of a person's watches that asked for it. One that is failing keeps its own pace. */
export function hasten(core: Core, personId: number, capability: string): Promise<void> {
  return core.db.transaction(async () => {
    const wanted = watches(core).whereRaw('pushed').where({ personId, capability, failures: 0 });
    for (const { routineId: id, checkedAt } of await wanted.select('routineId', 'checkedAt')) {
      const routine = await routineById(core, id);
      const watch = routine && watchOf(routine);
      const soonest = Math.max(core.clock.now(), (checkedAt ?? 0) + LEAST_PAUSE);
      if (routine && watch) await schedule(core, routine, watch.everyMs, soonest);
    }
  });
}

declare module '../core/feature.ts' {
  interface Events {
    /** A watch that wants a push has had a check. */
    'watch.checked': Pick<Watching, 'personId'>;
  }
}
