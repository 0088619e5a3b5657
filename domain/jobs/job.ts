import type { Knex } from 'knex';
import { z } from 'zod';
import {
  type Choice,
  type Core,
  choice,
  clip,
  found,
  oneLine,
  type RunRecord,
  type Scope,
  type Session,
  type Step,
  UNFINISHED,
} from '../core/index.ts';

export const JOB = 'job';
export const PART = 'job.part';
/** The step of a job's journal that holds its plan. */
export const PLAN = 'plan';
export const MOST_PARTS = 8;
const LONGEST_TITLE = 60;

const title = z
  .string()
  .trim()
  .min(1)
  .overwrite((text) => clip(oneLine(text), LONGEST_TITLE));

export const plannedPart = z.object({
  title,
  task: z.string().trim().min(1).max(4000),
  tools: z.array(z.string()).default([]),
  /** The sites that it may read without asking, since the plan shows them. */
  hosts: z.array(z.string()).max(30).default([]),
});

export const plan = z.object({ title, parts: z.array(plannedPart).min(1).max(MOST_PARTS) });

/** `chatId` is where it was asked for, and where its plan goes. All else goes to the person's usual chat. */
export const jobInput = z.object({ request: z.string(), budget: z.int(), chatId: z.number().optional() });

export type Plan = z.output<typeof plan>;
export type PlannedPart = z.output<typeof plannedPart>;

/** A job is one run, from its plan to its report, and its parts are that run's children. */
export interface Job extends RunRecord {
  input: z.output<typeof jobInput>;
  /** `report` is absent when none could be written. */
  output: { report?: string } | null;
}

/** One that was stopped has an `error` that says why, unless it was stopped with its whole job. */
export interface Part extends RunRecord {
  input: PlannedPart;
  output: { text: string } | null;
}

/** The source of a job's scope, and the key of the messages that follow it. */
export const sourceOf = (id: number): string => `${JOB}:${id}`;

/** The job that a scope works for, if it works for one. */
export const jobIdIn = ({ source }: Scope): number | undefined =>
  source.startsWith(`${JOB}:`) ? Number(source.slice(JOB.length + 1)) : undefined;

export const isOver = ({ state }: RunRecord): boolean => !UNFINISHED.includes(state);

export const jobsTable = ({ db }: Core): Knex.QueryBuilder<Job, Job[]> => db.table<Job>('runs').where({ kind: JOB });

export const jobById = (core: Core, id: number): Promise<Job | undefined> => jobsTable(core).where({ id }).first();

export const ownJob = async ({ core, person }: Session, id: number): Promise<Job> =>
  found(await jobsTable(core).where({ id, personId: person.id }).first());

export const partsOf = ({ db }: Core, parentId: number): Promise<Part[]> =>
  db.table<Part>('runs').where({ parentId }).orderBy('id');

export async function titleOf({ db }: Core, { id, input }: Job): Promise<string> {
  const step = await db.table<Step>('steps').where({ runId: id, key: PLAN }).first();
  return step ? plan.parse(step.record.result).title : title.parse(input.request);
}

/** A button that opens the job that this scope works for, if it works for one. */
export async function jobLink(core: Core, scope: Scope): Promise<Choice | undefined> {
  const id = jobIdIn(scope);
  const job = id && (await jobById(core, id));
  return job ? choice(await titleOf(core, job), 'job.show', { id: job.id }) : undefined;
}
