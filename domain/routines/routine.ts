import type { Knex } from 'knex';
import { z } from 'zod';
import type { RoutineRow } from '../../db/schema/routines.ts';
import { type Core, clip, fold, found, type Phrase, Refusal, type Scope, type Session, t } from '../core/index.ts';
import type { Routine } from '../script/index.ts';

export interface RoutineSettings {
  /** In place of the manifest's, and written the same way: a cron, `@every 13h`, or empty for none. */
  schedule?: string;
  /** When the schedule was chosen, from which a true interval counts. */
  anchor?: number;
  /** A scheduled run that is this many milliseconds late, or later, is missed. */
  tooLate?: number;
  params?: Record<string, unknown>;
  /** In place of the watch's own time between checks. */
  every?: string;
  /** Its watch hears of new things as they happen. */
  push?: boolean;
  /** The agent as which it runs, with that agent's reach and accounts in place of its person's. */
  member?: { companyId: number; memberId: string };
}

/** A routine that a person has installed. Only they can see it. */
export interface Installed extends RoutineRow {
  definition: Routine;
  settings: RoutineSettings;
  error: Phrase | null;
}

declare module '../core/feature.ts' {
  interface Events {
    /** It was installed, or its code, settings or state changed. */
    'routine.changed': Installed;
    /** It is about to be deleted. */
    'routine.deleted': Installed;
    'routine.broke': { routine: Installed; runId: number; error: Phrase };
  }
  interface Slots {
    /** The top of /routines. */
    routines: Record<string, never>;
    /** The end of /routines. */
    'routines.end': Record<string, never>;
    /** A routine's card. */
    routine: { routine: Installed };
    /** The notice that a run failed. */
    'routine.failure': { routine: Installed; runId: number };
  }
}

const SOURCE = 'routine:';

/** How buttons name a routine. */
export const routineRef = z.object({ id: z.number() });

export const routinesTable = ({ db }: Core): Knex.QueryBuilder<Installed, Installed[]> =>
  db.table<Installed>('routines');

/** The subject of its runs and their approvals, and the topic of its revisions. */
export const subjectOf = ({ id }: Pick<Installed, 'id'>): string => `routines:${id}`;

export const scopeOf = ({ personId, slug, version, settings }: Installed): Scope => ({
  personId,
  source: SOURCE + slug,
  version,
  ...settings.member,
});

/** The chosen values of the params that this version declares. */
export const paramsOf = ({ definition, settings }: Installed): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(settings.params ?? {}).filter(([chosen]) =>
      definition.manifest.params.some(({ name }) => name === chosen),
    ),
  );

/** Every param's value: the person's choice, or else its default. */
export function valuesOf(routine: Installed): Record<string, unknown> {
  const chosen = paramsOf(routine);
  const { params } = routine.definition.manifest;
  return Object.fromEntries(params.map(({ name, default: usual }) => [name, chosen[name] ?? usual]));
}

/** Its first param of that type says where its notices go. */
export function chosenDestinations(routine: Installed): string[] | undefined {
  const param = routine.definition.manifest.params.find(({ type }) => type === 'destinations');
  return param && z.array(z.string()).safeParse(paramsOf(routine)[param.name] ?? param.default).data;
}

export const routineById = (core: Core, id: number): Promise<Installed | undefined> =>
  routinesTable(core).where({ id }).first();

export const ownRoutine = async ({ core, person }: Session, id: number): Promise<Installed> =>
  found(await routinesTable(core).where({ id, personId: person.id }).first());

export const routineBySlug = (core: Core, personId: number, slug: string): Promise<Installed | undefined> =>
  routinesTable(core).where({ personId, slug }).first();

/** The routine that acts under a scope, if one does and it is still there. */
export const routineOf = async (core: Core, { personId, source }: Scope): Promise<Installed | undefined> =>
  source.startsWith(SOURCE) ? routineBySlug(core, personId, source.slice(SOURCE.length)) : undefined;

/** The person's routines that `words` can mean: by id, else by name, else by the start of either. Never none. */
export async function routinesCalled(
  { core, person }: Session,
  words: string,
): Promise<Pick<Installed, 'id' | 'name' | 'slug'>[]> {
  const wanted = fold(words.replace(/^["“'‘]|["”'’]$/g, ''));
  const exact = await routineBySlug(core, person.id, wanted);
  if (exact) return [exact];
  const all = await routinesTable(core).where({ personId: person.id }).orderBy('slug').select('id', 'name', 'slug');
  const named = all.filter(({ name }) => fold(name) === wanted);
  const begun = all.filter(({ name, slug }) => slug.startsWith(wanted) || fold(name).startsWith(wanted));
  if (begun.length === 0)
    throw new Refusal(wanted ? t('routine-unknown', { words: clip(words, 80) }) : t('routines-none'));
  return named.length > 0 ? named : begun;
}
