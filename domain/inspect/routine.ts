import { z } from 'zod';
import {
  type Control,
  control,
  found,
  type Phrase,
  type Revision,
  type Session,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { describeParam } from '../routine-settings/index.ts';
import {
  describeCapabilities,
  describeSchedule,
  helperOf,
  type Installed,
  routinesTable,
  subjectOf,
  timetable,
  valuesOf,
} from '../routines/index.ts';
import { engineOf, runScenario, type Sandbox, type Scenario } from '../script/index.ts';
import { describeWatched } from '../triggers/index.ts';
import { bySlug, mine, type RunSummary, runsOf, summaryOf } from './run.ts';

/** How many of its latest runs and versions are listed. */
const LATEST = 20;

export type RoutineSummary = Pick<Installed, 'slug' | 'name' | 'state'>;

export interface TestResult {
  test: Scenario;
  problems: Phrase[];
}

export interface Inspected extends RoutineSummary, Pick<Installed, 'definition' | 'error'> {
  /** Its manifest in plain words, under headings. */
  manifest: { title: Text; items: Text[] }[];
  tests: TestResult[];
  versions: Pick<Revision, 'id' | 'label' | 'at'>[];
  runs: RunSummary[];
}

type Snapshot = Pick<Installed, 'definition' | 'settings'> | null;

export interface Version extends Pick<Revision, 'label' | 'at'> {
  name: string;
  before: Snapshot;
  after: Snapshot;
}

async function inWords(routine: Installed, session: Session): Promise<Inspected['manifest']> {
  const { core, person } = session;
  const { capabilities, judgments, writes, params, uses, watch, webhook } = routine.definition.manifest;
  const schedule = timetable(routine, person.zone);
  const starts = [
    ...(schedule ? [describeSchedule(schedule)] : []),
    ...(watch ? [t('inspect-watch', { what: describeWatched(core, routine, watch) })] : []),
    ...when(webhook, t('inspect-webhook')),
  ];
  const values = valuesOf(routine);
  const settings = await Promise.all(params.map((param) => describeParam(param, values[param.name], session)));
  return [
    { title: t('inspect-starts'), items: starts.length > 0 ? starts : [t('inspect-on-request')] },
    { title: t('inspect-may'), items: describeCapabilities(core, capabilities) },
    { title: t('inspect-judgments'), items: Object.values(judgments) },
    { title: t('inspect-writes'), items: Object.values(writes) },
    { title: t('inspect-uses'), items: uses },
    { title: t('inspect-settings'), items: settings },
  ].filter(({ items }) => items.length > 0);
}

export const listRoutines = control({
  name: 'inspect.routines',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core, person }) {
    const all = routinesTable(core).where({ personId: person.id }).orderBy('slug');
    return { lines: [], data: (await all.select('slug', 'name', 'state')) satisfies RoutineSummary[] };
  },
});

/** Its tests are run now, which takes no model and has no effect, so their results are never stale. */
export const showRoutine = (sandbox: Sandbox): Control =>
  control({
    name: 'inspect.routine',
    who: 'guest',
    outside: true,
    input: bySlug,
    async perform({ slug }, session) {
      const { core, person } = session;
      const routine = await mine(session, slug);
      const { name, state, definition, error } = routine;
      const options = { id: slug, helper: (id: string) => helperOf(core, person.id, id) };
      const tests: TestResult[] = [];
      for (const test of definition.tests) {
        tests.push({
          test,
          problems: (await runScenario(engineOf(sandbox, core), definition, test, options)).problems,
        });
      }
      const data: Inspected = {
        ...{ slug, name, state, definition, error, tests },
        manifest: await inWords(routine, session),
        versions: await core.revisions.history(person.id, subjectOf(routine)).limit(LATEST),
        runs: (await runsOf(core, routine).orderBy('id', 'desc').limit(LATEST)).map(summaryOf),
      };
      return { lines: [], data };
    },
  });

export const showVersion = control({
  name: 'inspect.version',
  who: 'guest',
  input: bySlug.extend({ id: z.coerce.number() }),
  async perform({ slug, id }, session) {
    const { core, person } = session;
    const routine = await mine(session, slug);
    const { label, at } = found(await core.revisions.history(person.id, subjectOf(routine)).where({ id }).first());
    const { before, after } = found((await core.revisions.edits(id)).find(({ entity }) => entity === 'routine'));
    const data: Version = { name: routine.name, label, at, before: before as Snapshot, after: after as Snapshot };
    return { lines: [], data };
  },
});
