import { roomFor } from '../agent/index.ts';
import { withContext } from '../chat/index.ts';
import { type Action, type Card, type Core, hostOf, type Line, type Run, t, user, when } from '../core/index.ts';
import { describeCapabilities } from '../routines/index.ts';
import { MOST_PARTS, type Plan, type PlannedPart, plan } from './job.ts';

const system = (
  tools: Action[],
): string => `You plan a long job for a person, in up to ${MOST_PARTS} parts, and no more than it needs.
The parts run side by side and see nothing of each other, so each task must stand alone. A report is written from their findings afterwards: do not plan a part for it.
Give each part only the tools that it needs, and in "hosts" the sites that you know it will read. Write titles and tasks in the person's language.
Answer with JSON only: {"title": "a few words", "parts": [{"title": "a few words", "task": "…", "tools": ["…"], "hosts": ["…"]}]}
Tools:
${tools.map(({ name, summary }) => `${name}: ${summary}`).join('\n')}`;

/** What works for this person now, except messages to them: the report is the job's only voice. */
async function toolsFor({ core, scope }: Run): Promise<Action[]> {
  const chain = await core.chain(scope);
  const connected = await core.accounts.connected(chain);
  return (await core.gate.packs(scope, chain))
    .flatMap(({ actions }) => actions)
    .filter(({ risk, immediate, account }) => (risk !== 'notify' || immediate) && (!account || connected.has(account)));
}

export async function makePlan(run: Run, request: string): Promise<Plan> {
  const { core, scope } = run;
  const person = await core.people.get(scope.personId);
  const tools = await toolsFor(run);
  const { title, parts } = await core.models.json(run, plan, {
    purpose: 'job',
    model: core.models.pickedBy(person),
    system: system(tools),
    messages: [user(await withContext(request, person, run))],
    maxTokens: roomFor(core).outputTokens,
  });
  const real = (part: PlannedPart): PlannedPart => ({
    ...part,
    tools: tools.flatMap(({ name }) => when(part.tools.includes(name), name)),
    hosts: [...new Set(part.hosts.flatMap((host) => hostOf(host.includes('//') ? host : `https://${host}`) || []))],
  });
  return { title, parts: parts.map(real) };
}

function describePart(core: Core, { title, task, tools, hosts }: PlannedPart, index: number, sites: string): Line[] {
  const may = describeCapabilities(
    core,
    tools.map((name) => `${name}:${sites}`),
  );
  return [
    '',
    { title: `${index + 1}. ${title}` },
    task,
    may.length > 0 ? t('job-part-may', { what: { list: may } }) : t('job-part-thinks'),
    ...when(hosts.length, t('job-part-sites', { sites: { list: hosts } })),
  ];
}

/** What the tightest daily limit has left. */
async function leftToday({ core, scope }: Run): Promise<number> {
  let left = Infinity;
  for (const purse of (await core.chain(scope)).purses)
    if (purse.day !== undefined) left = Math.min(left, purse.day - (await core.ledger.spent(purse)).day);
  return Math.max(left, 0);
}

export async function planCard(run: Run, { title, parts }: Plan, budget: number): Promise<Card> {
  const { core, scope } = run;
  const left = await leftToday(run);
  const sites = core.translator.translate(t('job-some-sites'), await core.people.get(scope.personId));
  return {
    title: t('job-plan-title', { title }),
    lines: [
      { title: t('job-plan-title', { title }) },
      ...parts.flatMap((part, index) => describePart(core, part, index, sites)),
      '',
      t('job-plan-terms', { budget: { usd: budget } }),
      ...when(left < budget, t('job-plan-limit', { left: { usd: left } })),
    ],
    options: [
      { id: 'start', label: t('job-start') },
      { id: 'follow', label: t('job-start-follow') },
      { id: 'cancel', label: t('job-discard') },
    ],
  };
}
