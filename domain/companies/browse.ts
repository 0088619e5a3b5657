/** `/companies`, and the parts of a company. */
import { z } from 'zod';
import {
  type Choice,
  choice,
  clip,
  control,
  dotted,
  fold,
  found,
  paged,
  pageNumber,
  type Section,
  type Session,
  t,
  when,
} from '../core/index.ts';
import { cardOf, listOf } from '../resources/index.ts';
import { companiesOf, companyFor, type Viewed } from './access.ts';
import { cardOfCompany, describeDoing, describeMissing, hoursChoice } from './cards.ts';
import { seatOf, tierKey, WHOLE } from './company.ts';
import { waysToStart } from './founding.ts';
import { whoIsDoingWhat } from './hooks.ts';
import { missingAccounts } from './layers.ts';
import { companyCard, formFor, memberCard, PARTS, partOf, to } from './places.ts';
import { accountsOf } from './settings/accounts.ts';
import { describeHours } from './settings/hours.ts';
import { itemId } from './settings/part.ts';

/** Words after the command open the company that they name. Any others are taken as the description of a new one. */
const list = control({
  name: 'companies',
  command: 'companies',
  who: 'member',
  reads: true,
  input: z.object({ text: z.string().trim().default(''), page: pageNumber }),
  async perform({ text, page }, session) {
    const all = await companiesOf(session);
    const named = all.filter(({ name }) => fold(name).includes(fold(text)));
    const [first] = named;
    if (text && first && named.length === 1) return cardOfCompany(session, first.id);
    if (!first) {
      const { lines, choices = [] } = waysToStart();
      const described = choice(t('company-propose-this'), 'company.describe', { description: clip(text, 8000) });
      return {
        lines: [...lines, ...when(text, '', `“${clip(text, 600)}”`)],
        choices: [...when(text, described), ...choices],
      };
    }
    const { rows, more } = await paged(named, page, { control: 'companies', args: { text } });
    return {
      lines: [{ title: t('resource-company') }],
      choices: [
        ...rows.map((company) =>
          to(dotted(company.name, company.isPaused(WHOLE) && t('company-paused')), companyCard(company.id)),
        ),
        ...more,
        choice(t('company-new'), 'company.new'),
      ],
    };
  },
});

async function team({ company, may }: Viewed, { core }: Session, page: number): Promise<Section> {
  const agents = company.agentsBelow(company.ceo);
  const { rows, more } = await paged(agents, page, partOf(company.id, 'team'));
  const doing = await whoIsDoingWhat(core, company);
  const lines = [];
  for (const member of rows) {
    const missing = describeMissing(core, await missingAccounts(core, company, member));
    const paused = company.isPaused(seatOf(member)) && t('company-paused');
    const boss = company.bossOf(member);
    const reportsTo = boss?.kind === 'agent' && t('company-reports-to', { boss: boss.name });
    lines.push({
      bullet: dotted(
        member.name,
        company.titleOf(member),
        reportsTo,
        paused,
        ...missing,
        ...describeDoing(doing.get(member.id)),
      ),
    });
  }
  // Nobody can be hired until there is a role to hire for.
  const next = company.file.roles.length > 0 ? 'company-member' : 'company-role';
  return {
    lines: agents.length > 0 ? lines : [t('company-nobody')],
    choices: [
      ...rows.map(({ id, name }) => to(name, memberCard(company.id, id))),
      ...more,
      choice(t('company-chart'), 'company.picture', { companyId: company.id }),
      ...when(may('configure'), to(t(`resource-${next}-add`), formFor(next, company.id))),
    ],
  };
}

const part = control({
  name: 'company.part',
  who: 'member',
  input: z.object({ companyId: z.int(), part: z.enum(PARTS), page: pageNumber }),
  async perform({ companyId, part: name, page }, session) {
    const viewed = await companyFor(session, companyId);
    const { company, may } = viewed;
    const { hours } = company.file;
    const lists = (...kinds: ('role' | 'department' | 'routine' | 'context' | 'rule' | 'partner')[]): Choice[] =>
      kinds.map((kind) => to(t(`resource-company-${kind}`), listOf(`company-${kind}`, String(companyId))));
    const own: Section = {
      team: { choices: lists('role', 'department') },
      work: {
        lines: hours ? [t('field', { name: t('resource-company-hours'), value: describeHours(hours) })] : [],
        choices: [...lists('routine'), ...when(may('configure'), hoursChoice(company))],
      },
      knowledge: { choices: lists('context', 'rule') },
      governance: {
        choices: [choice(t('company-shared-accounts'), 'company.accounts', { companyId }), ...lists('partner')],
      },
      output: {},
    }[name];
    const main =
      name === 'team'
        ? await team(viewed, session, page)
        : await session.core.sections(`company.${name}`, viewed, session);
    return {
      lines: [{ title: dotted(company.name, t(`company-part-${name}`)) }, ...(main.lines ?? []), ...(own.lines ?? [])],
      choices: [...(main.choices ?? []), ...(own.choices ?? []), to(t('back'), companyCard(companyId))],
    };
  },
});

/** An agent's own accounts or, without one, those that the company shares. */
const accounts = control({
  name: 'company.accounts',
  who: 'member',
  input: z.object({ companyId: z.int(), memberId: z.string().optional() }),
  async perform({ companyId, memberId }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const member = memberId === undefined ? undefined : found(company.member(memberId));
    const tier = member ? seatOf(member) : WHOLE;
    const keys = await accountsOf(core, company, tier);
    const given = company.local.grants.filter((grant) => grant.member === memberId);
    const add = formFor('company-account', companyId, { holder: tierKey(tier) });
    return {
      lines: [
        { title: dotted(company.nameOf(tier), t(member ? 'company-own-accounts' : 'company-shared-accounts')) },
        t(member ? 'company-own-accounts-about' : 'company-shared-accounts-about'),
        ...given.map(({ kind, access }) => t('company-given', { account: core.accounts.name(kind), access })),
        ...(member ? describeMissing(core, await missingAccounts(core, company, member)) : []),
      ],
      choices: [
        ...keys.map((key) =>
          to(core.accounts.name(key.split('/')[1] ?? ''), cardOf('company-account', itemId(company, key))),
        ),
        ...when(may('configure'), to(t('resource-company-account-add'), add)),
        to(t('back'), member ? memberCard(companyId, member.id) : partOf(companyId, 'governance')),
      ],
    };
  },
});

export const browseControls = [list, part, accounts];
