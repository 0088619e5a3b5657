import { z } from 'zod';
import { explain, hostOf, type Phrase, parseJson, problemsOf, t, when } from '../core/index.ts';
import { refuseTooOften } from '../routines/index.ts';
import {
  type CheckOptions,
  capabilityOf,
  checkRoutine,
  countedAs,
  type Engine,
  isObject,
  type Routine,
  routineSchema,
  type Scenario,
  type Verdict,
} from '../script/index.ts';
import { TO_ITS_PERSON } from './briefing.ts';
import { checkAgainstTrace, together } from './checks.ts';
import { MESSAGE } from './from-task.ts';
import { eventSchema, judgmentsSchema, type Trace } from './trace.ts';
import { Trial } from './trial.ts';

/** What a model may add to a trace from a chat, which records none of it. */
const labelsSchema = z
  .object({ judgments: judgmentsSchema.nullish(), event: eventSchema.nullish(), quiet: z.boolean().nullish() })
  .nullish();

export interface Draft {
  routine: Routine;
  trace: Trace;
}

/** What a draft is held to. */
export interface Terms extends Omit<CheckOptions, 'signal'> {
  trace: Trace;
  /** The trace is from a chat, so the model may label its items. */
  unlabelled?: boolean;
  /** The version that this one replaces. Its tests must still pass, and it may keep its capabilities. */
  previous?: Routine;
  /** For a routine that states none. */
  locale?: string;
}

export const asserts = ({ expect, expect_state: kept = {} }: Scenario): boolean =>
  Object.keys(kept).length > 0 ||
  expect.some(
    ({ count, contains = [], not_contains: lacks = [] }) =>
      count !== undefined || [...contains, ...lacks].some((text) => text.trim()),
  );

/** The routine in a model's answer, with the trace as it labelled it; or what is wrong with the answer. */
export function readDraft(text: string, { trace, unlabelled, previous, locale }: Terms): Draft | Phrase {
  const json = parseJson(text);
  if (!isObject(json)) return t('compiler-not-json');
  const { name, description, manifest, code, tests } = json;
  const answer = z.object({ routine: routineSchema, trace: labelsSchema }).safeParse({
    routine: { name, description, manifest: { locale, ...Object(manifest) }, code, tests },
    trace: unlabelled ? json.trace : undefined,
  });
  if (!answer.success) return t('compiler-not-a-routine', { problems: problemsOf(answer.error) });
  const { routine, trace: labels } = answer.data;
  const all = [...(previous?.tests ?? []), ...routine.tests.filter(asserts)];
  const expect = trace.expect.map((each) =>
    labels?.quiet && each.capability === MESSAGE ? { capability: MESSAGE, count: 0 } : each,
  );
  return {
    routine: { ...routine, tests: [...new Map(all.map((test) => [JSON.stringify(test), test])).values()] },
    trace: { ...trace, expect, judgments: labels?.judgments ?? trace.judgments, event: labels?.event ?? trace.event },
  };
}

/** The person saw what the trace did. A routine gets no host and no kind of change beyond that. */
function overreach(engine: Engine, { routine, trace }: Draft, previous?: Routine): Phrase[] {
  const used = trace.calls
    .filter(({ error }) => !error)
    .map(({ capability, args }) => ({ name: capabilityOf(capability).name, host: hostOf(args) }));
  const known = [...used, ...(previous?.manifest.capabilities ?? []).map(capabilityOf)];
  return routine.manifest.capabilities.flatMap((entry) => {
    const { name, host } = capabilityOf(entry);
    const free = engine.action(name)?.risk === 'read' || TO_ITS_PERSON.includes(countedAs(name));
    const like = known.filter((each) => free || each.name === name);
    const allowed = host ? like.some((each) => each.host === host.toLowerCase()) : free || like.length > 0;
    return when(!allowed, t('compiler-overreach', { entry }));
  });
}

function tooOften({ routine: definition }: Draft): Phrase[] {
  try {
    refuseTooOften({ definition, settings: {}, createdAt: 0 });
    return [];
  } catch (error) {
    return [explain(error)];
  }
}

/** Scenarios take any arguments, but the gate will not. */
async function misuse(engine: Engine, { routine, trace }: Draft, options: CheckOptions): Promise<Phrase[]> {
  const trial = new Trial(engine, routine, trace, options);
  const { calls } = await trial.play(trial.replay);
  const refused = calls.flatMap(({ capability: name, args }) => {
    const error = engine.action(name)?.input.safeParse(args).error;
    return error ? [t('compiler-bad-arguments', { name, problems: problemsOf(error) })] : [];
  });
  return refused.slice(0, 1);
}

/** Everything that can be checked without a model. All that is wrong is reported at once, since attempts are few. */
export async function checkDraft(engine: Engine, draft: Draft, terms: Terms & CheckOptions): Promise<Verdict> {
  const { routine, trace } = draft;
  const own = routine.tests.some(asserts)
    ? await checkRoutine(engine, routine, terms)
    : { checks: 0, problems: [t('compiler-no-assertion')] };
  const reach = { checks: 1, problems: overreach(engine, draft, terms.previous) };
  // With a faulty manifest or an endless loop, playing it further would tell nothing new.
  const unplayable = own.checks === 1 || JSON.stringify(own.problems).includes('script-fault-time');
  if (unplayable) return together(own, reach);
  const replayed = await checkAgainstTrace(engine, routine, trace, terms);
  return together(own, reach, replayed, {
    checks: 0,
    problems: [...tooOften(draft), ...(await misuse(engine, draft, terms))],
  });
}
