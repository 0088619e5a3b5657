import { z } from 'zod';
import { fold, hostOf, type Phrase, parseJson, problemsOf, t, when } from '../core/index.ts';
import { tooOften } from '../routines/index.ts';
import {
  type CheckOptions,
  capabilityOf,
  checkRoutine,
  countedAs,
  type Engine,
  isObject,
  type RecordedCall,
  type Routine,
  routineSchema,
  runScenario,
  type Scenario,
  type Verdict,
} from '../script/index.ts';
import { changesAtHand, TO_ITS_PERSON } from './briefing.ts';
import { checkAgainstTrace, together } from './checks.ts';
import { MESSAGE } from './from-task.ts';
import { judgmentsSchema, type Trace, valuesSchema } from './trace.ts';
import { Trial } from './trial.ts';

/** What a model may add to a trace from a chat, which records none of it. */
const labelsSchema = z
  .object({ judgments: judgmentsSchema.nullish(), event: valuesSchema.nullish(), quiet: z.boolean().nullish() })
  .nullish();

const laterSchema = z.array(z.object({ capability: z.string(), quote: z.string() }));

/** Changes that the request asks for, in the words quoted, and that the trace could not make yet. */
export type Later = z.output<typeof laterSchema>;

interface Draft {
  routine: Routine;
  trace: Trace;
  later: Later;
}

/** What a draft is held to. */
export interface Terms extends Omit<CheckOptions, 'signal'> {
  trace: Trace;
  /** The trace is from a chat, so the model may label its items. */
  unlabelled?: boolean;
  /** The version that this one replaces. Its tests must still pass, and it may keep its capabilities. */
  previous?: Routine;
  /** Capabilities that it may declare whatever the trace did, such as those of its helpers. */
  granted?: string[];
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
  // A new version is started as the old one was.
  const starts = previous && { schedule: previous.manifest.schedule, webhook: previous.manifest.webhook };
  const answer = z.object({ routine: routineSchema, trace: labelsSchema, later: laterSchema }).safeParse({
    routine: {
      name: previous?.name ?? name,
      description,
      manifest: { locale, ...Object(manifest), ...starts },
      code,
      tests,
    },
    later: json.later ?? [],
    trace: unlabelled ? json.trace : undefined,
  });
  if (!answer.success) return t('compiler-not-a-routine', { problems: problemsOf(answer.error) });
  const { routine, trace: labels, later } = answer.data;
  const made = trace.calls.map(({ capability }) => capabilityOf(capability).name);
  const all = [...(previous?.tests ?? []), ...routine.tests.filter(asserts)];
  const expect = trace.expect.map((each) =>
    labels?.quiet && each.capability === MESSAGE ? { capability: MESSAGE, count: 0 } : each,
  );
  return {
    routine: { ...routine, tests: [...new Map(all.map((test) => [JSON.stringify(test), test])).values()] },
    trace: {
      ...trace,
      expect,
      judgments: labels?.judgments ?? trace.judgments,
      event: trace.event ?? labels?.event ?? undefined,
    },
    later: later.filter(
      ({ capability }) => routine.manifest.capabilities.includes(capability) && !made.includes(capability),
    ),
  };
}

/** The person saw what the trace did. A routine gets no host beyond that, and no change that they did not ask for. */
function overreach(engine: Engine, { routine, trace, later }: Draft, { previous, granted = [] }: Terms): Phrase[] {
  const asked = later
    .filter(({ quote }) => /\p{L}{2}/u.test(quote) && fold(trace.request).includes(fold(quote)))
    .flatMap(({ capability }) => when(changesAtHand(engine, trace).includes(capability), capability));
  const used = trace.calls
    .filter(({ error }) => !error)
    .map(({ capability, args }) => ({ name: capabilityOf(capability).name, host: hostOf(args) }));
  const known = [...used, ...[...(previous?.manifest.capabilities ?? []), ...granted, ...asked].map(capabilityOf)];
  return routine.manifest.capabilities.flatMap((entry) => {
    const { name, host } = capabilityOf(entry);
    const free = engine.action(name)?.risk === 'read' || TO_ITS_PERSON.includes(countedAs(name));
    const like = known.filter((each) => free || each.name === name);
    const allowed = host ? like.some((each) => each.host === host.toLowerCase()) : free || like.length > 0;
    return when(!allowed, t('compiler-overreach', { entry }));
  });
}

/** Scenarios take any arguments, but the gate will not. A change for later is made in a test, and not in the replay. */
async function misuse(engine: Engine, { routine, trace, later }: Draft, options: CheckOptions): Promise<Phrase[]> {
  const trial = new Trial(engine, routine, trace, options);
  const { calls } = await trial.play(trial.replay);
  const tested: RecordedCall[] = [];
  for (const test of later.length > 0 ? routine.tests : [])
    tested.push(...(await runScenario(engine, routine, test, options)).calls);
  const untimely = later.flatMap(({ capability: name }) => [
    ...when(
      calls.some(({ capability }) => capability === name),
      t('compiler-later-too-soon', { name }),
    ),
    ...when(!tested.some(({ capability }) => capability === name), t('compiler-later-untested', { name })),
  ]);
  const deferred = tested.filter((call) => later.some(({ capability }) => capability === call.capability));
  const refused = [...calls, ...deferred].flatMap(({ capability: name, args }) => {
    const error = engine.action(name)?.input.safeParse(args).error;
    return error ? [t('compiler-bad-arguments', { name, problems: problemsOf(error) })] : [];
  });
  return [...untimely, ...refused.slice(0, 1)];
}

/** Everything that can be checked without a model. All that is wrong is reported at once, since attempts are few. */
export async function checkDraft(engine: Engine, draft: Draft, terms: Terms & CheckOptions): Promise<Verdict> {
  const { routine, trace } = draft;
  const own = routine.tests.some(asserts)
    ? await checkRoutine(engine, routine, terms)
    : { checks: 0, problems: [t('compiler-no-assertion')] };
  const reach = { checks: 1, problems: overreach(engine, draft, terms) };
  // With a faulty manifest or an endless loop, playing it further would tell nothing new.
  const unplayable = own.checks === 1 || JSON.stringify(own.problems).includes('script-fault-time');
  if (unplayable) return together(own, reach);
  const replayed = await checkAgainstTrace(engine, routine, trace, terms);
  return together(own, reach, replayed, {
    checks: 0,
    problems: [...tooOften(routine), ...(await misuse(engine, draft, terms))],
  });
}
