/** A piece of work is a run. This is how one is given and found. */
import type { Knex } from 'knex';
import { z } from 'zod';
import { type Company, type Doing, type Member, missingAccounts, seatOf, WHOLE } from '../companies/index.ts';
import {
  type Core,
  clip,
  HOUR,
  oneLine,
  type Phrase,
  PLAN_WAIT,
  Refusal,
  type Run,
  type RunRecord,
  type Scope,
  t,
  UNFINISHED,
} from '../core/index.ts';
import { tellOfMissing } from './telling.ts';

export const WORK = { kind: 'company.work', lane: 'long' } as const;
export const USUAL_CAP = 500_000;
/** The most that one use of a coding program may spend. A member that codes has it on top of the usual. */
export const CODING_CAP = 3_000_000;
const LONGEST_TITLE = 120;

export const workInput = z.object({
  title: z.string(),
  /** In English or in a person's own words. What a model wrote or read belongs in `data`. */
  instructions: z.string(),
  data: z.string().optional(),
  taskId: z.number().optional(),
  /** The decision that it is asked to answer. */
  decisionId: z.number().optional(),
  /** The agent routine, or the source of the automatic one, that started it. */
  routine: z.string().optional(),
  /** The person who is told how it went. */
  tell: z.number().optional(),
  /** Restricts it to these actions. */
  only: z.array(z.string()).optional(),
});

export type WorkInput = z.infer<typeof workInput>;

export interface Work extends RunRecord {
  input: WorkInput;
  /** What the member said last, and why it was cut short if it was. */
  output: { text: string; cutShort?: Phrase } | null;
}

export interface WorkRequest extends Omit<WorkInput, 'title'> {
  /** The start of the instructions when absent. */
  title?: string;
  /** Micro-dollars; the usual when absent. */
  cap?: number | undefined;
  /** A second piece under the same key in this company is not given. */
  key?: string;
  dueAt?: number;
}

declare module '../core/feature.ts' {
  interface Events {
    /** It is done, failed or stopped. `member` is absent if it has left the company. */
    'work.ended': { company: Company; member: Member | undefined; work: Work };
  }
}

const subjectOf = ({ id }: Company): string => `work:${id}`;

export const titleFrom = (words: string): string => clip(oneLine(words), LONGEST_TITLE);

/** All the work of a company, or of one member. */
export function workOf({ db }: Core, company: Company, member?: Pick<Member, 'id'>): Knex.QueryBuilder<Work, Work[]> {
  const serial = member && { serial: company.keyOf({ scope: 'member', of: member.id }) };
  return db.table<Work>('runs').where({ subject: subjectOf(company), ...serial });
}

export const unfinished = (
  core: Core,
  company: Company,
  member?: Pick<Member, 'id'>,
): Knex.QueryBuilder<Work, Work[]> => workOf(core, company, member).whereIn('state', UNFINISHED);

/** What a run was given, if it is a member's work. It is read afresh, since work can gain a task as it goes. */
export async function inputOf({ core, id }: Run): Promise<WorkInput | undefined> {
  return (await core.db.table<Work>('runs').where({ id, kind: WORK.kind }).first('input'))?.input;
}

/** The member does it as soon as it is free and on duty. Returns the run's id, or undefined if the key is taken. */
export async function giveWork(
  core: Core,
  company: Company,
  member: Member,
  { cap, key, dueAt, title, ...input }: WorkRequest,
): Promise<number | undefined> {
  if (member.kind !== 'agent') throw new Refusal(t('work-not-agent', { name: member.name }));
  await tellOfMissing(core, company, member, await missingAccounts(core, company, member));
  return core.runs.insert(WORK, {
    scope: company.scopeOf(member),
    input: { ...input, title: titleFrom(title ?? input.instructions) } satisfies WorkInput,
    key: key && `${subjectOf(company)}:${key}`,
    subject: subjectOf(company),
    serial: company.keyOf(seatOf(member)),
    pool: company.keyOf(WHOLE),
    costCap: cap || USUAL_CAP + (company.capabilitiesOf(member).includes('code.workspace') ? CODING_CAP : 0),
    dueAt,
  });
}

export async function doing(company: Company, core: Core): Promise<Map<string, Doing>> {
  const { knex } = core.db;
  const rows: { id: string; working: string | null; waiting: number }[] = await unfinished(core, company)
    .groupBy('serial')
    .select(
      knex.raw("scope ->> 'memberId' AS id"),
      knex.raw("max(input ->> 'title') FILTER (WHERE state = 'running') AS working"),
      knex.raw("sum(state != 'running') AS waiting"),
    );
  return new Map(rows.map(({ id, working, waiting }) => [id, { working: working ?? undefined, waiting }]));
}

/** Has the work that waits for a new day or month look again, since its limit may have been raised. */
export async function retryLimited({ runs, clock, db }: Core, filter: { personId?: number } = {}): Promise<void> {
  // Waking work that waits for its plan would use up one of its tries.
  const planWait = db
    .table('steps')
    .whereRaw('runId = runs.id')
    .where('key', PLAN_WAIT)
    .where('at', '>', clock.now() - HOUR);
  const limited = runs
    .query()
    .where({ ...filter, ...WORK, state: 'queued', held: false })
    .whereNotExists(planWait);
  for (const id of await limited.where('dueAt', '>', clock.now()).whereNotNull('startedAt').pluck('id'))
    await runs.wake(id);
}

/** A member's agent is acting, rather than one of its automatic routines. */
export const isAgent = ({ source }: Scope): boolean => source.startsWith('member:');

/** Instructions or a term of a task, as a person gives them. */
export const written = z.string().trim().min(1).max(8000);
