import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DAY, fold, found, MINUTE, type Phrase, Refusal, type Session, type Text, t, when } from '../core/index.ts';
import { destinationOptions } from '../destinations/index.ts';
import { type Field, field, type Resource, resource } from '../resources/index.ts';
import {
  describeSchedule,
  type Installed,
  type RoutineSettings,
  remove,
  revise,
  routineBySlug,
  routinesTable,
  setState,
  tooLateFor,
  valuesOf,
} from '../routines/index.ts';
import {
  durationOf,
  intervalOf,
  LEAST_GAP,
  type Param,
  paramValue,
  routineSchema,
  scheduleOf,
} from '../script/index.ts';
import { canPush, watchOf } from '../triggers/index.ts';
import { paramField } from './params.ts';
import type { Geocoder } from './ports.ts';
import { readSpan, readWhen, spanOf, type Time } from './when.ts';

export const ROUTINES = 'routines';
const LONGEST_INTERVAL = 366 * DAY;
const LONGEST_PARAMS = 64 * 1024;

const schema = z.object({
  name: z.string().max(200),
  schedule: z.string().default(''),
  late: z.string().optional(),
  params: z.record(z.string(), z.unknown()).default({}),
  every: z.string().optional(),
  push: z.boolean().optional(),
  paused: z.boolean().default(false),
});

type State = z.output<typeof schema>;

export function stateOf(routine: Installed): State {
  const { definition, settings, state } = routine;
  const watch = watchOf(routine);
  return {
    name: definition.name,
    schedule: settings.schedule ?? definition.manifest.schedule,
    late: spanOf(tooLateFor(routine) / MINUTE),
    params: valuesOf(routine),
    ...(watch && { every: spanOf(Math.round(watch.everyMs / MINUTE)), push: settings.push ?? false }),
    paused: state !== 'active',
  };
}

function showSchedule(schedule: string): Text {
  const timetable = scheduleOf(schedule, 'UTC', 0);
  return timetable ? describeSchedule(timetable) : schedule;
}

const showSpan = (span: string): Text => ({ duration: durationOf(span) ?? 0 });

function scheduleField(routine: Installed, { core, person }: Session): Field {
  const { watch, webhook } = routine.definition.manifest;
  const [, minute = '0', hour = '8'] = /^(\d+) (\d+) /.exec(stateOf(routine).schedule) ?? [];
  const usual: Time = [Number(hour), Number(minute)];
  const usuals = ['* * *', '* * 1-5', '* * 0,6', '* * 1', '1 * *'].map((days) => `${minute} ${hour} ${days}`);
  const options = [...usuals, '@every 3h', '@every 1h', '@every 15m'].map((value) => ({
    value,
    label: showSchedule(value),
  }));
  return field.oneOf('schedule', t('routine-field-when'), options, {
    hint: t('when-hint'),
    parse: (typed) => readWhen(core, typed, person.language, usual),
    show: showSchedule,
    ...((watch || webhook) && { unset: t('when-never') }),
  });
}

/** The fields that a revision of the routine keeps. */
export async function revisedFields(routine: Installed, geocoder: Geocoder, session: Session): Promise<Field[]> {
  const { core, person } = session;
  const watch = watchOf(routine);
  const spans = ['5m', '10m', '30m', '1h', '6h', '12h', '24h'].map((value) => ({ value, label: showSpan(value) }));
  const span = {
    hint: t('when-span-hint'),
    show: showSpan,
    parse: (typed: string) => readSpan(core, typed, person.language),
  };
  const fields = [scheduleField(routine, session)];
  for (const param of routine.definition.manifest.params) fields.push(await paramField(param, geocoder, session));
  return [
    ...fields,
    ...when(stateOf(routine).schedule, field.oneOf('late', t('routine-field-late'), spans, span)),
    ...when(watch, field.oneOf('every', t('routine-field-every'), spans, span)),
    ...when(watch && canPush(core, watch.action), field.toggle('push', t('routine-field-push'))),
  ];
}

function checkSchedule(schedule: string, { name, definition: { manifest } }: Installed): void {
  if (!schedule.trim()) {
    if (!manifest.watch && !manifest.webhook) throw new Refusal(t('when-needed'));
    return;
  }
  const interval = intervalOf(schedule);
  if (interval !== undefined && interval < LEAST_GAP) throw new Refusal(t('routine-too-often', { name }));
  if (!scheduleOf(schedule, 'UTC', 0) || (interval ?? 0) > LONGEST_INTERVAL)
    throw new Refusal(t('when-unclear', { typed: schedule }));
}

/** The span in milliseconds. */
function checkedSpan(span: string | undefined, outOfRange: Phrase): number {
  const ms = durationOf(span ?? '') ?? 0;
  if (ms < LEAST_GAP || ms > DAY) throw new Refusal(outOfRange);
  return ms;
}

/** A destination that is gone may stay in a list, but none can be added that is not the person's. */
async function chosenValue(param: Param, given: unknown, was: unknown, { core, person }: Session): Promise<unknown> {
  const value = paramValue(param, given);
  if (param.type !== 'destinations') return value;
  const offered = (await destinationOptions(core, person)).map((option) => String(option.value));
  const known = [...offered, ...[was].flat().map(String)].map(fold);
  const stray = (value as string[]).find((id) => !known.includes(fold(id)));
  if (stray !== undefined)
    throw new Refusal(t('routine-destination-unknown', { name: stray, options: { list: offered } }));
  return value;
}

/** Only what differs from `was` is checked and kept, so a new version's defaults still reach the rest. */
async function settingsFor(routine: Installed, was: State, state: State, session: Session): Promise<RoutineSettings> {
  const { core } = session;
  const { params } = routine.definition.manifest;
  const settings = { ...routine.settings };
  if (state.schedule !== was.schedule) {
    checkSchedule(state.schedule, routine);
    Object.assign(settings, { schedule: state.schedule, anchor: core.clock.now() });
  }
  for (const name of new Set([...Object.keys(was.params), ...Object.keys(state.params)])) {
    if (isDeepStrictEqual(state.params[name], was.params[name])) continue;
    const param = params.find((each) => each.name === name);
    if (!param) throw new Refusal(t('patch-unknown-field', { name }));
    settings.params = {
      ...settings.params,
      [name]: await chosenValue(param, state.params[name], was.params[name], session),
    };
  }
  if (JSON.stringify(settings.params ?? {}).length > LONGEST_PARAMS) throw new Refusal(t('routine-params-too-long'));
  const watch = watchOf(routine);
  if (state.late !== was.late) settings.tooLate = checkedSpan(state.late, t('when-late-range'));
  if (state.every !== was.every) {
    if (!watch) throw new Refusal(t('routine-no-watch'));
    checkedSpan(state.every, t('when-span-range'));
    settings.every = state.every;
  }
  if (state.push !== was.push) {
    if (state.push && !(watch && canPush(core, watch.action))) throw new Refusal(t('routine-no-push'));
    settings.push = state.push;
  }
  return settings;
}

const own = ({ core, person }: Session, slug: string): Promise<Installed | undefined> =>
  routineBySlug(core, person.id, slug);

export const routineSettings = (geocoder: Geocoder): Resource =>
  resource({
    name: ROUTINES,
    summary: `The person's routines: when each runs, its own choices, pausing, resuming and deleting it.
schedule is a 5-field cron in their zone, or "@every 13h" for a true interval. late is how late a missed run may still be made ("1h"). every is the time between a watch's checks ("10m"), and push has it hear of things as they happen.
Set params one by one ("params.NAME"), in the type that each has. Give a place as its name ("Porto"), which is looked up.`,
    schema,
    removal: 'final',
    ids: ({ core, person }) => routinesTable(core).where({ personId: person.id }).orderBy('slug').pluck('slug'),
    read: (slug, session) => own(session, slug).then((routine) => routine && stateOf(routine)),
    mayEdit: (_where, { person }) => person.role !== 'guest',
    title: ({ name }) => name,
    async fields(_state, session, { id = '' }) {
      const routine = await own(session, id);
      return [
        ...(routine ? await revisedFields(routine, geocoder, session) : []),
        field.text('name', t('routine-field-name')),
        field.toggle('paused', t('routine-field-paused')),
      ];
    },
    async write(slug, state, session) {
      const { core, scope } = session;
      let routine = found(await own(session, slug));
      if (!state) return remove(core, routine).then(() => [t('routine-removal')]);
      const was = stateOf(routine);
      const settings = await settingsFor(routine, was, state, session);
      const renamed = routineSchema.safeParse({ ...routine.definition, name: state.name }).data;
      if (!renamed) throw new Refusal(t('routine-name-empty'));
      const definition = state.name === was.name ? routine.definition : renamed;
      if (!isDeepStrictEqual({ ...state, paused: was.paused }, was))
        routine = await revise(core, scope, routine, { definition, settings }, t('routine-revision-settings'));
      if (state.paused !== was.paused) await setState(core, routine, state.paused ? 'paused' : 'active');
      return when(
        state.schedule !== was.schedule && /^\S+ \S+ \S*(29|3[01])/.test(state.schedule),
        t('when-short-months'),
      );
    },
    back: (slug) => ({ control: 'routines', args: { text: slug } }),
  });
