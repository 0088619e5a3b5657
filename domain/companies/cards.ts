/** A company's card and a member's. */
import { z } from 'zod';
import {
  type Choice,
  type Core,
  choice,
  control,
  dotted,
  found,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import { companyFor } from './access.ts';
import { type Company, seatOf, tierKey, WHOLE } from './company.ts';
import type { Member, Tier } from './format.ts';
import { type Doing, whoIsDoingWhat } from './hooks.ts';
import { opensAt } from './hours.ts';
import { missingAccounts, purseOf } from './layers.ts';
import { pause } from './pause.ts';
import { formFor, PARTS, partOf, to } from './places.ts';
import { describeHours } from './settings/hours.ts';
import { itemId } from './settings/part.ts';

/** Why no work starts now, if none does. */
function holdUp({ clock }: Core, company: Company, member?: Member): Text | undefined {
  const paused = company.tiersOf(member).find((tier) => company.isPaused(tier));
  if (paused) {
    const own = paused.scope === (member ? 'member' : 'company');
    return own ? t('company-paused') : t('company-paused-with', { name: company.nameOf(paused) });
  }
  const time = opensAt(member?.hours ?? company.file.hours, company.zone, clock.now());
  return time ? t('company-off-duty', { time: { time } }) : undefined;
}

async function spending({ ledger }: Core, company: Company, tier: Tier): Promise<Text> {
  const purse = purseOf(company, tier);
  const spent = { usd: (await ledger.spent(purse)).month };
  return purse.month ? t('company-spent-of', { spent, limit: { usd: purse.month } }) : t('company-spent', { spent });
}

function pauseChoice(company: Company, member?: Member): Choice {
  const paused = !company.isPaused(member ? seatOf(member) : WHOLE);
  const args = { companyId: company.id, memberId: member?.id, paused };
  return choice(t(paused ? 'company-pause' : 'company-resume'), 'company.pause', args);
}

/** Opens the hours that are set, or else starts setting some. */
export function hoursChoice(company: Company, member?: Member): Choice {
  const key = tierKey(member ? seatOf(member) : WHOLE);
  const intent = (member ?? company.file).hours
    ? cardOf('company-hours', itemId(company, key))
    : formFor('company-hours', company.id, { applies_to: key });
  return to(t('resource-company-hours'), intent);
}

export const describeDoing = (doing: Doing | undefined): Text[] => [
  ...when(doing?.working, t('company-working-on', { title: doing?.working ?? '' })),
  ...when(doing?.waiting, t('company-waiting', { count: doing?.waiting ?? 0 })),
];

export const describeMissing = (core: Core, kinds: string[]): Text[] =>
  when(kinds.length, t('company-waits-for', { accounts: { list: kinds.map((kind) => core.accounts.name(kind)) } }));

export async function cardOfCompany(session: Session, companyId: number): Promise<View> {
  const { core } = session;
  const viewed = await companyFor(session, companyId);
  const { company, may } = viewed;
  const { industry, mission } = company.file;
  const doing = [...(await whoIsDoingWhat(core, company)).values()];
  const [working, waiting] = [
    doing.filter((each) => each.working).length,
    doing.reduce((sum, each) => sum + each.waiting, 0),
  ];
  const { lines, choices } = await core.sections('company.card', viewed, session);
  const output = await core.sections('company.output', viewed, session);
  const parts = PARTS.filter((part) => part !== 'output' || output.lines.length + output.choices.length > 0);
  return {
    lines: [
      { title: company.name },
      ...when(industry || mission, dotted(industry, mission)),
      dotted(
        holdUp(core, company) ?? t('company-on-duty'),
        t('company-agents', { count: company.agents.length }),
        working > 0 && t('company-at-work', { count: working }),
        waiting > 0 && t('company-waiting', { count: waiting }),
      ),
      await spending(core, company, WHOLE),
      ...lines,
    ],
    choices: [
      ...choices,
      ...parts.map((part) => to(t(`company-part-${part}`), partOf(companyId, part))),
      ...when(may('configure'), pauseChoice(company), to(t('company-edit'), cardOf('company', String(companyId)))),
      choice(t('company-export'), 'company.export', { companyId }),
      ...when(
        may('own'),
        choice(t('company-delete'), 'resource.remove', { resource: 'company', id: String(companyId) }),
      ),
    ],
  };
}

async function cardOfMember(session: Session, companyId: number, memberId: string): Promise<View> {
  const { core } = session;
  const viewed = await companyFor(session, companyId);
  const { company, may } = viewed;
  const member = found(company.agent(memberId));
  const doing = describeDoing((await whoIsDoingWhat(core, company)).get(memberId));
  const holds = [holdUp(core, company, member), ...describeMissing(core, await missingAccounts(core, company, member))];
  const state = [...holds.filter((hold) => hold !== undefined), ...doing];
  const { lines, choices } = await core.sections('company.member', { ...viewed, member }, session);
  const args = { companyId, memberId };
  return {
    lines: [
      { title: [member.avatar, member.name].filter(Boolean).join(' ') },
      dotted(
        company.titleOf(member),
        company.departmentOf(member)?.name,
        t('company-reports-to', { boss: found(company.bossOf(member)).name }),
      ),
      ...when(member.persona, member.persona ?? ''),
      state.length > 0 ? dotted(...state) : t('company-free'),
      ...(member.hours ? [t('field', { name: t('resource-company-hours'), value: describeHours(member.hours) })] : []),
      await spending(core, company, seatOf(member)),
      ...lines,
    ],
    choices: [
      ...choices,
      choice(t('company-receives'), 'company.receives', args),
      choice(t('company-own-accounts'), 'company.accounts', args),
      ...when(
        may('configure'),
        hoursChoice(company, member),
        pauseChoice(company, member),
        to(t('company-edit'), cardOf('company-member', itemId(company, memberId))),
      ),
      to(t('back'), partOf(companyId, 'team')),
    ],
  };
}

const which = z.object({ companyId: z.int() });

export const cardControls = [
  control({
    name: 'company.show',
    who: 'member',
    input: which,
    perform: ({ companyId }, session) => cardOfCompany(session, companyId),
  }),
  control({
    name: 'company.member',
    who: 'member',
    input: which.extend({ memberId: z.string() }),
    perform: ({ companyId, memberId }, session) => cardOfMember(session, companyId, memberId),
  }),
  // Stopping must be one tap, and the same button takes it back, so this asks for no confirmation.
  control({
    name: 'company.pause',
    who: 'member',
    input: which.extend({ memberId: z.string().optional(), paused: z.boolean() }),
    async perform({ companyId, memberId, paused }, session) {
      const { company } = await companyFor(session, companyId, 'configure');
      await pause(session, company, memberId ? found(company.member(memberId)) : undefined, paused);
      return memberId ? cardOfMember(session, companyId, memberId) : cardOfCompany(session, companyId);
    },
  }),
];
