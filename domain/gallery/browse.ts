import { join } from 'node:path';
import { z } from 'zod';
import { connectChoice } from '../connections/index.ts';
import {
  bullets,
  type Control,
  type Core,
  choice,
  control,
  dotted,
  fold,
  found,
  paged,
  pageNumber,
  Refusal,
  type Section,
  type Session,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { describeCapabilities, describeSchedule } from '../routines/index.ts';
import { capabilityOf, ROUTINE_ID, type Routine, scheduleOf, usesModel, watchEvery } from '../script/index.ts';
import { type Entry, reachOf, readShelf } from './shelf.ts';

/** What a newcomer sees first. The rest follow by name, those that need nothing ahead of the others. */
const FIRST = ['weather', 'rain-tomorrow', 'exchange-rate', 'feed', 'price', 'habit', 'service-status', 'releases'];

export const entryRef = z.object({ id: z.string().regex(ROUTINE_ID) });

export async function entryOf(folder: string, id: string, { core, person }: Session): Promise<Entry> {
  const entries = await readShelf(core, person, join(folder, id)).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(t('error-gone')) : error;
  });
  return found(entries[0]);
}

const accountsOf = ({ registry }: Core, { manifest }: Routine): string[] => [
  ...new Set(manifest.capabilities.flatMap((entry) => registry.action(capabilityOf(entry).name)?.account ?? [])),
];

const needsOf = (core: Core, routine: Routine): Text[] => [
  ...accountsOf(core, routine).map((kind) => core.accounts.name(kind)),
  ...when(usesModel(routine), t('gallery-a-model')),
];

/** What the person must set up before the routine can work, and the way to each account's page. */
export async function lacking({ core, scope }: Session, routine: Routine): Promise<Required<Section>> {
  const connected = await core.accounts.connected(await core.chain(scope));
  const missing = accountsOf(core, routine).filter((kind) => !connected.has(kind));
  const named = (kind: string) => ({ account: core.accounts.name(kind) });
  return {
    lines: [
      ...missing.map((kind) => t('gallery-needs-account', named(kind))),
      ...when(usesModel(routine) && !core.models.configured, t('gallery-needs-model')),
    ],
    choices: missing.map((kind) => connectChoice(t('connections-connect', named(kind)), { kind })),
  };
}

const list = (folder: string): Control =>
  control({
    name: 'gallery',
    command: 'gallery',
    who: 'member',
    reads: true,
    input: z.object({ text: z.string().default(''), page: pageNumber }),
    async perform({ text, page }, { core, person }) {
      const rank = ({ id, routine }: Entry): number =>
        FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length + needsOf(core, routine).length;
      const all = await readShelf(core, person, folder);
      all.sort((a, b) => rank(a) - rank(b) || a.routine.name.localeCompare(b.routine.name, person.language));
      const wanted = all.filter(({ routine }) => fold(`${routine.name} ${routine.description}`).includes(fold(text)));
      const { rows, more } = await paged(wanted.length > 0 ? wanted : all, page, {
        control: 'gallery',
        args: { text },
      });
      const listed = ({ routine }: Entry): Text => {
        const needs = needsOf(core, routine);
        return dotted(
          `${routine.name}: ${routine.description}`,
          needs.length > 0 && t('gallery-needs', { what: { list: needs } }),
        );
      };
      return {
        lines: [
          { title: t('gallery-title') },
          ...when(wanted.length === 0, t('gallery-no-match')),
          ...bullets(rows.map(listed)),
        ],
        choices: [...rows.map(({ id, routine }) => choice(routine.name, 'gallery.show', { id })), ...more],
      };
    },
  });

const show = (folder: string): Control =>
  control({
    name: 'gallery.show',
    who: 'member',
    input: entryRef,
    async perform({ id }, session) {
      const { core, person } = session;
      const { routine } = await entryOf(folder, id, session);
      const { schedule, watch } = routine.manifest;
      const timetable = scheduleOf(schedule, person.zone, 0);
      const reach = reachOf(routine, core.translator.translate(t('gallery-your-site'), person));
      const lacks = await lacking(session, routine);
      return {
        lines: [
          { title: routine.name },
          routine.description,
          ...(timetable ? [describeSchedule(timetable)] : []),
          ...(watch ? [t('gallery-watches', { interval: { duration: watchEvery(watch) } })] : []),
          t('routine-may', { what: { list: describeCapabilities(core, reach) } }),
          t(usesModel(routine) ? 'gallery-paid' : 'gallery-free'),
          ...lacks.lines,
        ],
        choices: [...lacks.choices, choice(t('gallery-add'), 'gallery.add', { id }), choice(t('back'), 'gallery')],
      };
    },
  });

export const browsing = (folder: string): Control[] => [list(folder), show(folder)];
