import { z } from 'zod';
import { ruleSentence } from '../approvals/index.ts';
import {
  bullets,
  type Core,
  DAY,
  decisionKind,
  dotted,
  explain,
  type Line,
  type Session,
  sessionOf,
  type Text,
  t,
  toMicro,
  toUsd,
  when,
} from '../core/index.ts';
import { cardOfCompany } from './cards.ts';
import { asRule, Company } from './company.ts';
import { describeException, exceptionsIn } from './exceptions.ts';
import type { CompanyDecider, CompanyFile } from './format.ts';
import { agentAccountKinds, forAgents } from './settings/options.ts';
import { describeCron } from './settings/routines.ts';
import { createCompany, dailyCeiling } from './store.ts';
import { actionInWords, describeDecider } from './words.ts';

/** Of each long list, the rest are only counted. */
const MOST_SHOWN = 20;

function section(title: Text, items: Text[]): Line[] {
  const count = items.length - MOST_SHOWN;
  const shown = [...items.slice(0, MOST_SHOWN), ...when(count > 0, t('company-more', { count }))];
  return when<Line>(items.length, '', { title }, ...bullets(shown));
}

/** Wherever someone other than the CEO would answer for what otherwise asks first. */
function delegated(core: Core, { decider, roles, members }: CompanyFile): Text[] {
  const line = (who: Text, what: Text, to: CompanyDecider | undefined): Text[] =>
    to && to.kind !== 'person' ? [dotted(who, what, describeDecider(core, to))] : [];
  const holders = [...roles.map(({ title, autonomy }) => ({ name: title, autonomy })), ...members];
  return [
    ...line(t('company-tier', { scope: 'company', name: '' }), t('rule-anything'), decider),
    ...holders.flatMap(({ name, autonomy }) =>
      autonomy.flatMap(({ capability, min_risk = 'read', decider: to }) => {
        const risk = t('rule-at-least', { risk: t(`rule-risk-${min_risk}`) });
        return line(name, capability ? actionInWords(core, capability) : risk, to);
      }),
    ),
  ];
}

/** A pack at a time. One that is a service's has that service's name. */
function toolsInWords(core: Core, capabilities: string[]): Text[] {
  const packs = capabilities.flatMap((name) => (forAgents(core, name) && core.registry.packOf(name)?.name) || []);
  return [...new Set(packs)].map((pack) => core.named(`company-pack-${pack}`) ?? core.accounts.name(pack));
}

function overview(core: Core, file: CompanyFile): Line[] {
  const company = new Company({ id: 0, personId: 0, file, local: { paused: [], grants: [] } }, 'UTC');
  const { day_usd, month_usd, on_limit = 'pause' } = file.budget;
  const limits = [
    day_usd ? t('company-a-day', { usd: { usd: toMicro(day_usd) } }) : undefined,
    month_usd ? t('company-a-month', { usd: { usd: toMicro(month_usd) } }) : undefined,
  ].filter((limit) => limit !== undefined);
  const team = company.agentsBelow(company.ceo).map((member) => {
    const boss = company.bossOf(member);
    const reports = boss?.kind === 'agent' && t('company-reports-to', { boss: boss.name });
    return dotted(member.name, company.titleOf(member), company.departmentOf(member)?.name, reports);
  });
  const roles = file.roles.map(({ title, capabilities }) => {
    const tools = toolsInWords(core, capabilities);
    return tools.length > 0 ? t('field', { name: title, value: { join: tools, with: ', ' } }) : title;
  });
  const routines = file.agent_routines.map(({ name, member, schedule, off }) =>
    dotted(name, company.member(member)?.name, schedule && !off ? describeCron(schedule) : t('rule-off')),
  );
  const rules = file.rules.filter(({ off }) => !off);
  return [
    { title: file.name },
    ...when(file.industry || file.mission, dotted(file.industry, file.mission)),
    limits.length > 0 ? dotted(...limits, t(`company-on-limit-${on_limit}`)) : t('company-within-yours'),
    ...section(t('company-part-team'), team),
    ...section(t('company-roles-and-tools'), roles),
    ...section(
      t('resource-company-context'),
      file.contexts.map(({ title }) => title),
    ),
    ...section(t('resource-company-rule'), [
      ...exceptionsIn(core, company).map(describeException),
      ...rules.map((rule) => dotted(rule.of && company.nameOf(rule), ruleSentence(core, asRule(rule)))),
    ]),
    ...section(t('company-delegated'), delegated(core, file)),
    ...section(t('resource-company-routine'), routines),
  ];
}

export const proposal = decisionKind({
  kind: 'company.proposal',
  approval: true,
  data: z.object({ file: z.unknown() }),
  async answered({ answer, data, scope }, core) {
    if (answer !== 'create') return undefined;
    const session = await sessionOf(core, scope);
    return cardOfCompany(session, (await createCompany(core, session.person, data.file)).id);
  },
});

/** What a file names that would do nothing here. */
function lacking(core: Core, { roles, members }: CompanyFile): string[] {
  const holders = [...roles, ...members];
  const tools = holders.flatMap(({ capabilities }) => capabilities.filter((name) => !forAgents(core, name)));
  return [...new Set(tools)];
}

/** A model that no provider here serves is kept, since dropping it would leave its agents free to use any. */
function modelWarnings({ models }: Core, { roles, members }: CompanyFile): Text[] {
  return [...new Set([...roles, ...members].flatMap((holder) => holder.models))].flatMap((name) => {
    try {
      models.split(name);
      return [];
    } catch (error) {
      return explain(error);
    }
  });
}

/** Its agents would wait for good for an account that cannot be connected. */
function accountWarnings(core: Core, { roles }: CompanyFile): Text[] {
  const kinds = agentAccountKinds(core);
  return [...new Set(roles.flatMap(({ account_kinds }) => account_kinds))]
    .filter((kind) => !kinds.includes(kind))
    .map((kind) => t('account-unknown', { kind, kinds: { list: kinds } }));
}

/** Shows a company that has been checked. Nothing is created until the person says so. */
export async function proposeCompany(
  { core, person, scope }: Session,
  given: CompanyFile,
  leftOut: string[] = [],
): Promise<void> {
  const most = dailyCeiling(core, person);
  const lowered = toMicro(given.budget.day_usd ?? 0) > most;
  const file = lowered ? { ...given, budget: { ...given.budget, day_usd: toUsd(most) } } : given;
  await core.decisions.open(proposal, {
    scope: { personId: person.id, source: 'person', chatId: scope.shared ? undefined : scope.chatId },
    data: { file },
    expiresIn: 7 * DAY,
    card: {
      title: t('company-proposal', { name: file.name }),
      lines: [
        ...overview(core, file),
        ...section(t('company-left-out'), [...leftOut, ...lacking(core, file)]),
        ...section(t('company-models-to-change'), modelWarnings(core, file)),
        ...section(t('company-accounts-to-change'), accountWarnings(core, file)),
        '',
        ...when(lowered, t('company-lowered', { limit: { usd: most } })),
        t('company-proposal-note'),
      ],
      options: [
        { id: 'create', label: t('company-create') },
        { id: 'cancel', label: t('cancel') },
      ],
    },
  });
}
