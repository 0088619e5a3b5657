import { createHash } from 'node:crypto';
import type { EditRow } from '../../db/schema/revisions.ts';
import type { RoutineState } from '../../db/schema/routines.ts';
import { type Core, type Entity, found, Refusal, type Scope, type Text, t } from '../core/index.ts';
import { idFrom, type Routine, routineSchema } from '../script/index.ts';
import { dropPermits, dropPermitsOfUsers } from './helpers.ts';
import {
  type Installed,
  type RoutineSettings,
  routineById,
  routineBySlug,
  routinesTable,
  scopeOf,
  subjectOf,
} from './routine.ts';
import { reschedule, tooOften } from './schedule.ts';
import { notBegun } from './start.ts';

const ENTITY = 'routine';
/** With a number after it, it still fits the 64 characters of an id. */
const SLUG_LENGTH = 56;

/** What a revision keeps of a routine. */
export type Revised = Pick<Installed, 'version' | 'definition' | 'settings'>;

interface InstallOptions {
  /** Its id. A routine of the person's that has it gets a new version. Without one, a free id is made from the name. */
  slug?: string;
  /** Starts it, even if it was paused or broken. Otherwise a new routine is paused and an old one stays as it is. */
  active?: boolean;
  /** What its history calls this version. */
  label?: Text;
  /** What the person asked for, from which a repair starts. */
  request?: string;
}

export interface Installation {
  routine: Installed;
  outcome: 'installed' | 'updated' | 'unchanged';
}

/** The schema puts fields in one order, so a routine keeps its version when it is written to files and read back. */
export const versionOf = (definition: Routine): string =>
  createHash('sha256')
    .update(JSON.stringify(routineSchema.parse(definition)))
    .digest('hex');

const revised = ({ version, definition, settings }: Installed): Revised => ({ version, definition, settings });

const current = async (core: Core, id: number): Promise<Installed> => found(await routineById(core, id));

function refuseTooOften(definition: Routine, settings?: RoutineSettings): void {
  const [problem] = tooOften(definition, settings);
  if (problem) throw new Refusal(problem);
}

async function changed(core: Core, routine: Installed): Promise<Installed> {
  await reschedule(core, routine);
  await core.emit('routine.changed', routine);
  return routine;
}

async function freeSlug(core: Core, personId: number, name: string): Promise<string> {
  const stem = idFrom(name).slice(0, SLUG_LENGTH);
  let slug = stem;
  for (let number = 2; await routineBySlug(core, personId, slug); number++) slug = `${stem}-${number}`;
  return slug;
}

/** Installs a routine, which the caller has checked, for the scope's person. Content that they have is skipped. */
export function install(
  core: Core,
  scope: Scope,
  definition: Routine,
  { slug, active, label, request }: InstallOptions = {},
): Promise<Installation> {
  const { db, clock, revisions } = core;
  const { personId, source: author } = scope;
  const { name } = definition;
  const version = versionOf(definition);
  const start = async (routine: Installed): Promise<Installed> =>
    active ? setState(core, routine, 'active') : routine;
  return db.transaction(async (): Promise<Installation> => {
    const known = await (slug
      ? routineBySlug(core, personId, slug)
      : routinesTable(core).where({ personId, version }).first());
    if (known?.version === version) return { routine: await start(known), outcome: 'unchanged' };
    if (known) {
      const updated = await revise(core, scope, known, { definition }, label ?? t('routine-revision-updated'));
      return { routine: await start(updated), outcome: 'updated' };
    }
    refuseTooOften(definition);
    const routine = await db.insert<Installed>('routines', {
      personId,
      slug: slug ?? (await freeSlug(core, personId, name)),
      name,
      state: active ? 'active' : 'paused',
      version,
      request,
      definition,
      createdAt: clock.now(),
    });
    await revisions.record(
      { personId, author, topic: subjectOf(routine), label: label ?? t('routine-revision-installed') },
      [{ entity: ENTITY, entityId: String(routine.id), before: null, after: revised(routine) }],
    );
    await dropPermitsOfUsers(core, routine);
    return { routine: await changed(core, routine), outcome: 'installed' };
  });
}

/** Gives a routine new code or new settings, as one revision that can be undone. */
export async function revise(
  core: Core,
  { source: author }: Scope,
  routine: Installed,
  {
    definition = routine.definition,
    settings = routine.settings,
  }: { definition?: Routine; settings?: RoutineSettings },
  label: Text,
): Promise<Installed> {
  const after: Revised = { version: versionOf(definition), definition, settings };
  refuseTooOften(definition, settings);
  const change = { personId: routine.personId, topic: subjectOf(routine), label, author };
  await core.revisions.apply(change, [{ entity: ENTITY, entityId: String(routine.id), after }]);
  return current(core, routine.id);
}

/** What each of its revisions left it as, newest first. */
export async function pastStates({ db }: Core, { id }: Installed): Promise<Revised[]> {
  const edits = await db
    .table<EditRow>('edits')
    .where({ entity: ENTITY, entityId: String(id) })
    .orderBy('id', 'desc');
  return edits.flatMap(({ after }) => (after as Revised | null) ?? []);
}

/** The code and settings of one of its versions, for a run that began under it. */
export async function atVersion(core: Core, routine: Installed, version: string | undefined): Promise<Installed> {
  if (version === routine.version) return routine;
  return { ...routine, ...found((await pastStates(core, routine)).find((state) => state.version === version)) };
}

export async function setState(core: Core, routine: Installed, state: RoutineState): Promise<Installed> {
  if (state === routine.state) return routine;
  const changes = { state, failures: 0, ...(state === 'active' && { error: null }) };
  await routinesTable(core).where({ id: routine.id }).update(changes);
  if (state !== 'active') {
    for (const { id, input } of await notBegun(core, routine)) if (input.due) await core.runs.stop({ id });
  }
  return changed(core, { ...routine, ...changes });
}

/** For a routine with other code than that which broke. */
export const mend = async (core: Core, routine: Installed): Promise<Installed> =>
  routine.state === 'broken' ? setState(core, routine, 'active') : routine;

/** Deletes it with its versions, stops its runs, withdraws its questions and drops what it was always allowed. */
export async function remove(core: Core, routine: Installed): Promise<void> {
  const { personId, id } = routine;
  const subject = subjectOf(routine);
  const { source } = scopeOf(routine);
  await core.emit('routine.deleted', routine);
  await reschedule(core, { ...routine, state: 'paused' });
  await core.runs.stop({ subject });
  await core.decisions.close({ personId, subject: source }, 'withdrawn');
  await dropPermits(core, routine);
  await dropPermitsOfUsers(core, routine);
  await core.revisions.history(personId, subject).clear('order').delete();
  await routinesTable(core).where({ id }).delete();
}

export const routineEntity: Entity = {
  entity: ENTITY,
  read: async (id, core) => revised(await current(core, Number(id))),
  async write(id, state, core) {
    const before = await current(core, Number(id));
    if (!state) return remove(core, before);
    const after = state as Revised;
    const changes = { ...after, name: after.definition.name };
    await routinesTable(core).where({ id: before.id }).update(changes);
    if (after.version !== before.version) await dropPermitsOfUsers(core, before);
    for (const run of await notBegun(core, before)) {
      await core.runs
        .query()
        .where({ id: run.id })
        .update({ scope: { ...run.scope, version: after.version } });
    }
    await changed(core, { ...before, ...changes });
  },
};
