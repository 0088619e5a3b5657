/** Autonomy that a member earns by a streak of approvals, and loses by one no. */
import { z } from 'zod';
import {
  actingIn,
  actionInWords,
  type Company,
  changeCompany,
  companyFor,
  companyIn,
  type Member,
  within,
} from '../companies/index.ts';
import {
  approval,
  type Choice,
  type Core,
  choice,
  control,
  type Decision,
  decisionKind,
  found,
  PERSON,
  say,
  t,
  type View,
  when,
} from '../core/index.ts';
import { deciderInWords, floorOf } from './authority.ts';
import type { Approval } from './why.ts';

export const USUAL_STREAK = 10;
/** The asks that an autonomy line may answer. */
const DELEGABLE = ['preset', 'company', 'level'];

export const earnedBy = ({ autonomy }: Member): string[] =>
  autonomy.flatMap(({ earned, capability }) => (earned && capability) || []);

const keyOf = (company: Company, member: Member, action: string): string =>
  `earned:${company.id}:${member.id}:${action}`;

export const takeBackChoice = (company: Company, member: Member, action: string): Choice =>
  choice(t('governance-take-back'), 'governance.take-back', { companyId: company.id, memberId: member.id, action });

/** The line goes first, so the member's other lines stand behind it and apply again once it is gone. */
const setEarned = (
  core: Core,
  company: Company,
  { id }: Member,
  capability: string,
  earned: boolean,
): Promise<Company> =>
  changeCompany(core, company.id, ({ file }) => {
    const member = found(file.members.find((each) => each.id === id));
    const others = member.autonomy.filter((line) => !(line.earned && line.capability === capability));
    member.autonomy = earned ? [{ capability, decider: { kind: 'self' }, earned }, ...others] : others;
  });

export const suggestion = decisionKind({
  kind: 'company.earned',
  approval: true,
  data: z.object({ action: z.string() }),
  async answered({ answer, data: { action }, scope }, core) {
    if (answer !== 'grant') return undefined;
    const { company, member } = await actingIn(core, scope);
    await setEarned(core, company, member, action, true);
    return {
      lines: [t('governance-earned-granted', { name: member.name, what: actionInWords(core, action) })],
      choices: [takeBackChoice(company, member, action)],
    };
  },
});

/** Only a yes that the member could have given itself counts, every no does, and each suggestion starts the count afresh. */
async function hasStreak(
  core: Core,
  company: Company,
  member: Member,
  action: string,
  needed: number,
): Promise<boolean> {
  const last = await core.decisions
    .query()
    .where({ replaces: keyOf(company, member, action) })
    .orderBy('id', 'desc')
    .first();
  if (last?.state === 'open') return false;
  const reserved = company.file.levels.list.filter((level) => floorOf(company, member, level) === PERSON);
  const answers = await within(core.decisions.query(), company, member)
    .whereRaw("data ->> 'action' = ?", [action])
    .where({ kind: approval.kind, state: 'answered' })
    .where('id', '>', last?.id ?? 0)
    .where((counted) =>
      counted.where({ answer: 'deny' }).orWhere((yes) =>
        yes
          .where({ needsPerson: true })
          .whereRaw("data ->> 'cause' IN (SELECT value FROM json_each(?))", [JSON.stringify(DELEGABLE)])
          .whereRaw("data ->> 'level' NOT IN (SELECT value FROM json_each(?))", [
            JSON.stringify(reserved.map(({ level }) => level)),
          ]),
      ),
    )
    .orderBy([
      { column: 'closedAt', order: 'desc' },
      { column: 'id', order: 'desc' },
    ])
    .limit(needed)
    .pluck('answer');
  return answers.length === needed && !answers.includes('deny');
}

async function suggest(
  core: Core,
  company: Company,
  member: Member,
  { action, level }: Approval['data'],
): Promise<void> {
  const { earn_after, earn_off, levels } = company.file;
  const count = earn_after || USUAL_STREAK;
  if (earn_off || earnedBy(member).includes(action) || !(await hasStreak(core, company, member, action, count))) return;
  const floor = floorOf(company, member, levels.list.find((each) => each.level === level) ?? { decides: 'self' });
  if (floor === PERSON) return;
  const names = { name: member.name, what: actionInWords(core, action) };
  const title = t('governance-earned-title', names);
  await core.decisions.open(suggestion, {
    scope: company.scopeOf(member),
    data: { action },
    replaces: keyOf(company, member, action),
    card: {
      title,
      lines: [
        { title },
        t('governance-earned-streak', { count, company: company.name }),
        ...when(floor.kind !== 'self', t('governance-earned-level', { decider: deciderInWords(company, floor) })),
      ],
      options: [
        { id: 'grant', label: t('governance-earned-grant') },
        { id: 'keep', label: t('governance-earned-keep') },
      ],
    },
  });
}

/** Returns what to tell the person, if there was anything to take back. */
async function withdraw(core: Core, company: Company, member: Member, action: string): Promise<View | undefined> {
  await core.decisions.close({ replaces: keyOf(company, member, action) }, 'withdrawn');
  if (!earnedBy(member).includes(action)) return undefined;
  await setEarned(core, company, member, action, false);
  return say(t('governance-earned-lost', { name: member.name, what: actionInWords(core, action) }));
}

export async function countAnswer(decision: Decision, core: Core): Promise<void> {
  const { kind, scope, answer, needsPerson, personId } = decision;
  const company = kind === approval.kind ? await companyIn(core, scope) : undefined;
  const member = company?.member(scope.memberId);
  if (!company || !member) return;
  const data = approval.data.parse(decision.data);
  if (answer === 'deny') {
    const news = await withdraw(core, company, member, data.action);
    if (news) await core.conversation.notify({ personId }, news);
  } else if (needsPerson) await suggest(core, company, member, data);
}

/** Saying no to a kind that no longer asks. It only tightens, so it takes one tap. */
export const takeBack = control({
  name: 'governance.take-back',
  who: 'member',
  input: z.object({ companyId: z.int(), memberId: z.string(), action: z.string() }),
  async perform({ companyId, memberId, action }, session) {
    const { company } = await companyFor(session, companyId, 'approve');
    return found(await withdraw(session.core, company, found(company.member(memberId)), action));
  },
});
