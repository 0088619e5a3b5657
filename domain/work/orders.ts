/** What a person's own assistant can do with their companies, when asked in words. */
import { z } from 'zod';
import { type Company, companiesOf, companyFor, pause as setPaused, WHOLE } from '../companies/index.ts';
import {
  action,
  type Call,
  type Core,
  fold,
  handler,
  type Pack,
  Refusal,
  type Scope,
  sessionOf,
  t,
} from '../core/index.ts';
import { giveTask } from './assign.ts';
import { agentCalled } from './limits.ts';
import { doing, written } from './pieces.ts';
import { stopAll } from './stopping.ts';

/** Someone with a single company need not name it. */
const where = z.object({ company: z.string().optional() });
const who = where.extend({ agent: z.string().optional() });
const ok = z.object({ ok: z.boolean() });

export const orders = {
  list: action({
    name: 'team.list',
    risk: 'read',
    summary: 'Their companies, the agents and what each is doing.',
    input: z.object({}),
    output: z.array(z.object({ company: z.string(), paused: z.boolean(), agents: z.array(z.string()) })),
  }),
  task: action({
    name: 'team.task',
    risk: 'notify',
    summary: 'Give an agent a task. Give a goal to the top agent of that area, who hands it down.',
    input: where.extend({
      agent: written,
      title: written,
      objective: written,
      done_when: written,
      constraints: written.optional(),
      out_of_scope: written.optional(),
    }),
    output: z.object({ task: z.number() }),
  }),
  pause: action({
    name: 'team.pause',
    risk: 'notify',
    immediate: true,
    summary: 'Pause a company, or one agent. Its work waits.',
    input: who,
    output: z.object({ paused: z.string() }),
  }),
  resume: action({ name: 'team.resume', risk: 'notify', summary: 'End a pause.', input: who, output: ok }),
  stop: action({
    name: 'team.stop',
    risk: 'notify',
    summary: 'End all work and drop the open tasks of a company, or of one agent.',
    input: who,
    output: z.object({ stopped: z.number() }),
  }),
  meet: action({
    name: 'team.meet',
    risk: 'notify',
    summary: 'Start a meeting of up to 8 agents, with the person unless `rounds` (1 to 4) is given.',
    input: where.extend({ agenda: written, agents: z.array(written).min(1), rounds: z.int().min(1).max(4).optional() }),
    output: ok,
  }),
};

export const ordersPack: Pack = {
  name: 'team',
  summary: 'their companies of agents: give a goal or task, pause, stop, meet',
  audience: 'person',
  actions: Object.values(orders),
};

/** Companies are private, so none is within reach in a group. */
export const hasCompanies = async (scope: Scope, core: Core): Promise<boolean> =>
  !scope.shared && (await companiesOf(await sessionOf(core, scope))).length > 0;

/** The company that the person means, if they may direct it. */
export async function companyCalled(call: Call, name = ''): Promise<Company> {
  const all = await companiesOf(call);
  const exact = all.filter((company) => fold(company.name) === fold(name));
  const [only, another] = exact.length > 0 ? exact : all.filter((company) => fold(company.name).includes(fold(name)));
  if (!only || another)
    throw new Refusal(t('work-which-company', { names: { list: all.map((company) => company.name) } }));
  return (await companyFor(call, only.id, 'configure')).company;
}

async function pause(call: Call, args: z.output<typeof who>, paused: boolean): Promise<string> {
  const company = await companyCalled(call, args.company);
  const agent = args.agent ? agentCalled(company, args.agent) : undefined;
  await setPaused(call, company, agent, paused);
  return (agent ?? company).name;
}

const local = { effect: 'local', available: hasCompanies } as const;

export const orderHandlers = [
  handler(orders.list, {
    available: hasCompanies,
    async perform(_args, call) {
      const listed = [];
      for (const company of await companiesOf(call)) {
        const state = await doing(company, call.core);
        const agents = company.agents.map((agent) => {
          const { working, waiting } = state.get(agent.id) ?? {};
          const role = `${agent.name}, ${company.titleOf(agent)}, under ${company.bossOf(agent)?.name}`;
          return [role, working && `working on: ${working}`, waiting && `${waiting} waiting`]
            .filter(Boolean)
            .join('; ');
        });
        listed.push({ company: company.name, paused: company.isPaused(WHOLE), agents });
      }
      return listed;
    },
  }),
  handler(orders.task, {
    ...local,
    async perform({ company: name, agent, title, done_when, out_of_scope: outOfScope, ...terms }, call) {
      const company = await companyCalled(call, name);
      const draft = { title, links: [], terms: { ...terms, outOfScope, acceptance: [done_when] } };
      return { task: (await giveTask(call.core, company, agentCalled(company, agent), draft, call.person.id)).id };
    },
  }),
  handler(orders.pause, {
    ...local,
    perform: async (args, call) => ({ paused: await pause(call, args, true) }),
    confirm: ({ result }) => t('work-paused', { name: result.paused }),
  }),
  handler(orders.resume, {
    ...local,
    async perform(args, call) {
      await pause(call, args, false);
      return { ok: true };
    },
  }),
  handler(orders.stop, {
    ...local,
    async perform({ company: name, agent }, call) {
      const company = await companyCalled(call, name);
      return { stopped: await stopAll(call.core, company, agent ? agentCalled(company, agent) : undefined) };
    },
  }),
];
