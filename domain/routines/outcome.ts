import {
  choice,
  Denial,
  hostOf,
  isPassing,
  OverLimit,
  type Phrase,
  type Run,
  say,
  sessionOf,
  t,
  when,
} from '../core/index.ts';
import { countedAs, ScriptFailure, type Values } from '../script/index.ts';
import { describeCapabilities } from './card.ts';
import { setState } from './install.ts';
import { routineById, routinesTable } from './routine.ts';
import type { RunInput } from './start.ts';

const MOST_FAILURES = 3;
const MESSAGES = ['notify.send', 'audio.send', 'ask.owner'];
/** The approval's own card has already said so. */
const SHOWN_ON_CARD = ['approval-denied', 'approval-lapsed', 'unknown-left'];

/** What a run did, for someone who asked for it. Undefined if the routine spoke for itself in their chat. */
async function describeRun(run: Run, name: string): Promise<Phrase | undefined> {
  const done = (await run.steps()).filter(({ state, risk }) => state === 'done' && risk !== null && risk !== 'read');
  const spoke = done.some(({ action }) => MESSAGES.includes(countedAs(action ?? '')));
  if (spoke && !run.scope.destinations?.length) return undefined;
  const entries = done.map(({ action, record }) => `${action}:${hostOf(record.args) ?? ''}`);
  return entries.length > 0
    ? t('routine-ran-and-did', { name, what: { list: describeCapabilities(run.core, entries) } })
    : t('routine-ran', { name });
}

/** Saves the script's state, and mends the routine if it was broken. */
export async function succeeded(run: Run, { routineId: id, name, manual }: RunInput, kept: Values): Promise<void> {
  const { core, scope } = run;
  const [routine] = await routinesTable(core).where({ id }).update({ kept, failures: 0, error: null }).returning('*');
  const mended = routine?.state === 'broken' && routine.version === scope.version;
  if (mended) await setState(core, routine, 'active');
  const told = manual && (await describeRun(run, name));
  const lines = [...(told ? [told] : []), ...when(mended, t('routine-mended', { name }))];
  if (lines.length > 0) await core.conversation.tell(scope, say(...lines));
}

/** A no or a spending limit is no fault of the routine's, and a passing fault may be gone next time. */
function blame(error: unknown): 'nobody' | 'passing' | 'routine' {
  if (!(error instanceof ScriptFailure) || isPassing(error.cause?.cause)) return 'passing';
  return error.cause instanceof Denial || error.cause instanceof OverLimit ? 'nobody' : 'routine';
}

/** Stops a routine that is broken. Its person hears of each trouble once, and of every run that they asked for. */
export async function failed(
  run: Run,
  { routineId: id, name, manual, event }: RunInput,
  error: Phrase,
  thrown: unknown,
): Promise<void> {
  const { core, scope } = run;
  const before = await routineById(core, id);
  if (!before) return;
  const cause = blame(thrown);
  const current = before.version === scope.version;
  const failures = before.failures + Number(cause === 'passing');
  const breaks = current && before.state === 'active' && (cause === 'routine' || failures >= MOST_FAILURES);
  if (current) await routinesTable(core).where({ id }).update({ failures, error });
  const routine = breaks ? await setState(core, { ...before, error }, 'broken') : before;
  if (breaks) await core.emit('routine.broke', { routine, runId: run.id, error });

  const news = cause === 'nobody' && before.error?.key !== error.key && !SHOWN_ON_CARD.includes(error.key);
  // No later run makes up for an event.
  const lost = event && cause === 'passing' && before.state === 'active';
  if (!breaks && !manual && !news && !lost) return;
  const session = await sessionOf(core, scope);
  const added =
    cause === 'nobody'
      ? { lines: [], choices: [] }
      : await core.sections('routine.failure', { routine, runId: run.id }, session);
  const stopped =
    cause === 'routine' ? t('routine-broke', { name, error }) : t('routine-gave-up', { name, error, count: failures });
  await core.conversation.tell(scope, {
    lines: [breaks ? stopped : t('routine-failed', { name, error }), ...added.lines],
    choices: [choice(t('routine-run-again'), 'routine.run', { id, again: run.id }), ...added.choices],
  });
}
