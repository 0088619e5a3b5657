import {
  type Core,
  choice,
  costOf,
  describeAction,
  type Line,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { capabilityOf, usesModel } from '../script/index.ts';
import { type Installed, subjectOf } from './routine.ts';
import { nextRunOf, timetable } from './schedule.ts';
import { routineRuns } from './start.ts';
import { describeSchedule } from './wording.ts';

/** How many of its latest runs its cost is the average of. */
const COST_SAMPLE = 10;
/** A usual judgment or short text, in tokens. */
const USUAL_CALL = { input: 400, output: 60 };

/** A manifest's capability entries in plain words: "read your mail", "read api.open-meteo.com". */
export function describeCapabilities(core: Core, entries: string[]): Text[] {
  const phrases = entries.map((entry) => {
    const { name, host } = capabilityOf(entry);
    return describeAction(core, name, host);
  });
  return [...new Map(phrases.map((phrase) => [core.english(phrase), phrase])).values()];
}

/** What its runs have cost. Before the first, the price of each model call, since their number depends on what it reads. */
async function describeCost(core: Core, routine: Installed): Promise<Text> {
  const { config, models } = core;
  const runs = routineRuns(core).where({ subject: subjectOf(routine), state: 'done' });
  const costs = await runs.whereNull('output').orderBy('id', 'desc').limit(COST_SAMPLE).pluck('cost');
  const spent = costs.reduce((sum, cost) => sum + cost, 0);
  if (spent > 0) return t('routine-cost', { cost: { usd: Math.round(spent / costs.length) } });
  if (!usesModel(routine.definition)) return t('routine-cost', { cost: { usd: 0 } });
  const model = config.get('RETINUE_SMALL_MODEL') || config.get('RETINUE_MODEL');
  const price = model ? await models.price(model).catch(() => undefined) : undefined;
  return price ? t('routine-cost-each', { cost: { usd: costOf(USUAL_CALL, price) } }) : t('routine-cost-no-model');
}

async function describeState(core: Core, routine: Installed, zone: string): Promise<Line[]> {
  const { state, error } = routine;
  const schedule = timetable(routine, zone);
  const next = await nextRunOf(core, routine);
  return [
    ...(schedule ? [describeSchedule(schedule)] : []),
    ...(next ? [t('routine-next', { time: { time: next }, zone })] : []),
    ...when(state === 'paused', t('routine-is-paused')),
    ...when(state === 'broken', t('routine-is-broken')),
    ...(error ? [t('routine-last-error', { error })] : []),
  ];
}

/** A routine as its person sees it. `checks` is how many it has just passed, when it is new. */
export async function routineCard(session: Session, routine: Installed, checks?: number): Promise<View> {
  const { core, person } = session;
  const { id, name, slug, state, definition } = routine;
  const added = await core.sections('routine', { routine }, session);
  return {
    lines: [
      checks === undefined ? { title: name } : t('routine-passed', { name, count: checks }),
      ...(definition.description ? [definition.description] : []),
      ...(await describeState(core, routine, person.zone)),
      ...added.lines,
      t('routine-may', { what: { list: describeCapabilities(core, definition.manifest.capabilities) } }),
      await describeCost(core, routine),
      t('routine-command', { slug }),
    ],
    secret: Boolean(definition.manifest.webhook),
    choices: [
      choice(t('routine-run-now'), 'routine.run', { id }),
      state === 'active'
        ? choice(t('routine-pause'), 'routine.pause', { id })
        : choice(t('routine-resume'), 'routine.resume', { id }),
      ...added.choices,
      choice(t('routine-code'), 'routine.code', { id }),
      choice(t('routine-runs'), 'routine.runs', { id }),
      choice(t('routine-delete'), 'routine.delete', { id }),
    ],
  };
}
