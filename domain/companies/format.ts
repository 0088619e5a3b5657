/** The shape of a `.company.yaml` file. Keys that it does not know are kept, so that an export loses none. */
import { z } from 'zod';
import { RISKS, VERDICTS } from '../core/index.ts';
import { withoutSlips } from './keys.ts';

export const FORMAT = 1;
export const CEO = 'ceo';
export const ID = /^[a-z0-9][a-z0-9-]{0,39}$/;
export const TIME = /^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/;
export const SCOPES = ['company', 'department', 'role', 'member'] as const;
const DECIDERS = ['self', 'jev', 'laya', 'model', 'committee', 'cascade', 'boss', 'person'] as const;

const id = z.string().regex(ID);
const words = (most: number) => z.string().trim().min(1).max(most);
const prose = words(8000).optional();
const list = <Item extends z.ZodType>(item: Item, most = 200) => z.array(item).max(most).default([]);
const names = list(words(200));
const flag = z.boolean().optional();
/** Dollars. As a limit, 0 is the same as none. */
const usd = z.number().min(0).max(1e9).optional();
const time = z
  .string()
  .regex(TIME)
  .overwrite((written) => written.padStart(5, '0'));

/** Days count from Sunday, and no days means always. An end before the start is on the next day. */
export const hoursSchema = z.looseObject({
  days: list(z.int().min(0).max(6), 7),
  from: time.default('00:00'),
  to: time.default('24:00'),
});

const singleDecider = z.looseObject({
  kind: z.enum(DECIDERS),
  threshold: z.number().optional(),
  model: words(200).optional(),
  members: z.array(id).optional(),
  unanimous: flag,
});

export const deciderSchema = singleDecider.extend({ steps: z.array(singleDecider).max(10).optional() });

export const autonomySchema = withoutSlips({
  capability: words(200).optional(),
  min_risk: z.enum(RISKS).optional(),
  decider: deciderSchema,
  earned: flag,
});

export const levelSchema = z.looseObject({
  level: z.int(),
  name: words(80).optional(),
  decides: z.enum(['self', 'boss', 'head', 'ceo']),
  route: z.enum(['direct', 'opinions']).optional(),
  when: withoutSlips({
    over_usd: usd,
    min_risk: z.enum(RISKS).optional(),
    kinds: names.unwrap().optional(),
    public: flag,
    words: names.unwrap().optional(),
  }).default({}),
});

const budgetSchema = withoutSlips({
  day_usd: usd,
  month_usd: usd,
  on_limit: z.enum(['pause', 'warn']).optional(),
  subscription: flag,
});

const memorySchema = (write: 'free' | 'decide') =>
  z
    .looseObject({
      write: z.enum(['free', 'decide', 'off']).default(write),
      decider: deciderSchema.optional(),
      auto: flag,
    })
    .prefault({});

export const departmentSchema = z.looseObject({ id, name: words(80), color: words(40).optional(), month_usd: usd });

export const roleSchema = z.looseObject({
  id,
  title: words(120),
  function: prose,
  responsibilities: list(words(2000)),
  deliverables: list(words(2000)),
  capabilities: names,
  models: names,
  account_kinds: names,
  autonomy: list(autonomySchema),
});

export const memberSchema = z.looseObject({
  id,
  name: words(120),
  kind: z.enum(['agent', 'person']).default('agent'),
  title: words(120).optional(),
  role: id.optional(),
  department: id.optional(),
  reports_to: id.optional(),
  avatar: words(32).optional(),
  persona: prose,
  capabilities: names,
  models: names,
  autonomy: list(autonomySchema),
  /** Its salary. */
  budget: budgetSchema.optional(),
  /** In place of the company's. */
  hours: hoursSchema.optional(),
  coder: words(200).optional(),
  code_sandbox: flag,
});

const scoped = { id, scope: z.enum(SCOPES), of: id.optional() };

export const contextSchema = z.looseObject({ ...scoped, title: words(80), body: z.string().max(65_536).default('') });

export const ruleSchema = z.looseObject({
  ...scoped,
  text: words(500).optional(),
  // Strict, since a condition that was ignored would make the rule match more than was meant.
  when: z
    .strictObject({
      capabilities: names.unwrap().optional(),
      min_risk: z.enum(RISKS).optional(),
      source: words(200).optional(),
      args_contain: z.array(z.string().min(1).max(500)).max(200).optional(),
      hosts: names.unwrap().optional(),
    })
    .default({}),
  // biome-ignore lint/suspicious/noThenProperty: the format names it, and a string does not make a thenable.
  then: z.enum(VERDICTS),
  off: flag,
});

export const agentRoutineSchema = z.looseObject({
  id,
  member: id,
  name: words(120),
  instructions: words(16_000),
  schedule: words(200).optional(),
  max_usd: z.number().min(0).max(5).optional(),
  off: flag,
});

export const companySchema = z.looseObject({
  format: z.literal(FORMAT),
  name: words(120),
  industry: words(200).optional(),
  mission: prose,
  zone: words(80).optional(),
  hours: hoursSchema.optional(),
  /** Members may hand tasks to others in their department, and not only downwards. */
  sideways: flag,
  decider: deciderSchema.optional(),
  levels: z.looseObject({ unsure: z.number().optional(), list: list(levelSchema, 20) }).prefault({}),
  budget: budgetSchema.default({}),
  memory: z
    .looseObject({ company: memorySchema('decide'), member: memorySchema('free'), task: memorySchema('free') })
    .prefault({}),
  code_env: z.record(z.string(), z.string().max(8000)).optional(),
  /** 0 is the same as absent. */
  earn_after: z.int().min(0).max(100).optional(),
  earn_off: flag,
  disclosure: words(1000).optional(),
  departments: list(departmentSchema),
  roles: list(roleSchema),
  members: list(memberSchema, 1000),
  contexts: list(contextSchema),
  rules: list(ruleSchema),
  agent_routines: list(agentRoutineSchema, 1000),
});

export const LISTS = ['departments', 'roles', 'members', 'contexts', 'rules', 'agent_routines'] as const;

export type CompanyFile = z.output<typeof companySchema>;
export type Hours = z.output<typeof hoursSchema>;
export type CompanyDecider = z.output<typeof deciderSchema>;
export type AutonomyLine = z.output<typeof autonomySchema>;
export type Level = z.output<typeof levelSchema>;
export type Budget = z.output<typeof budgetSchema>;
export type Department = z.output<typeof departmentSchema>;
export type Role = z.output<typeof roleSchema>;
export type Member = z.output<typeof memberSchema>;
export type CompanyRule = z.output<typeof ruleSchema>;
export type AgentRoutine = z.output<typeof agentRoutineSchema>;
/** The company, or one of its departments, roles or members. */
export type Tier = { scope: (typeof SCOPES)[number]; of?: string | undefined };
