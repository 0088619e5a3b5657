/** The deciders that are neither a person nor a boss. None that is absent, failing or unsure ever says yes. */
import { actingIn, type Company, type CompanyDecider, type Member } from '../companies/index.ts';
import { type DeciderKind, type Decision, found, type Line, PERSON, type Run, type Text, t } from '../core/index.ts';
import { deciderFor, orSilence } from '../work/index.ts';
import { percent, stepsOf } from './authority.ts';
import { holderOf } from './levels.ts';
import { type Ballot, caseFor, poll } from './votes.ts';

/** A judge must see all of what it allows, so a longer case is passed up. */
const LONGEST_CASE = 8000;
const JUDGE_ASKS =
  'An agent of this company wants this. Is it sound, safe and fit for its work, so that it should go ahead?';

interface Hearing {
  decision: Decision;
  settings: CompanyDecider;
  company: Company;
  member: Member;
  run: Run;
}

type Finding = { yes: boolean; reason?: Text } | { unsure: Text };

/** Hands the decision on, with more lines on its card. */
export function passOn(run: Run, { id, card, decider }: Decision, lines: Line[]): undefined {
  const next = decider.otherwise ?? PERSON;
  run.atEnd(() => run.core.decisions.pass(id, next, { ...card, lines: [...card.lines, ...lines] }));
}

/** Answers a card whose first option is the yes and whose last is the no. */
const yesOrNo = (kind: string, find: (hearing: Hearing) => Promise<Finding>): DeciderKind => ({
  kind,
  async consult(decision, run) {
    const { core } = run;
    const settings = decision.decider as CompanyDecider;
    const finding = await find({ decision, settings, run, ...(await actingIn(core, decision.scope)) });
    if ('unsure' in finding) return passOn(run, decision, [finding.unsure]);
    const { id: option } = found(decision.card.options.at(finding.yes ? 0 : -1));
    const reader = await core.people.get(decision.personId);
    return { option, by: kind, reason: finding.reason && core.translator.translate(finding.reason, reader) };
  },
});

const judge = (kind: 'jev' | 'laya'): DeciderKind =>
  yesOrNo(kind, async ({ decision, settings: { threshold = 1 }, company, run }) => {
    const name = t(`company-decider-${kind}`);
    const service = run.core.judge.service(kind);
    if (!service) return { unsure: t('governance-judge-absent', { name }) };
    const item = await caseFor(run, company, decision);
    if (item.length > LONGEST_CASE) return { unsure: t('governance-judge-too-long', { name }) };
    const [p] = (await orSilence(run, run.core.judge.askEach(run, service, [JUDGE_ASKS], item))) ?? [];
    if (p === undefined) return { unsure: t('governance-judge-silent', { name }) };
    const reason = t('governance-judge-odds', { percent: percent(p) });
    if (p >= threshold) return { yes: true, reason };
    // As a sum, since 1 − 0.9 is a hair under 0.1.
    if (p + threshold <= 1) return { yes: false, reason };
    return { unsure: t('governance-judge-unsure', { name, percent: percent(p) }) };
  });

const cast = (ballots: Ballot[]): Ballot[] => ballots.filter(({ vote }) => vote === 'yes' || vote === 'no');

const model = yesOrNo('model', async ({ decision: { id }, settings, company, member, run }) => {
  const [ballot] = cast(
    await poll(run, company, [member], { id, asks: 'vote', model: settings.model, impartial: true }),
  );
  return ballot ? { yes: ballot.vote === 'yes', reason: ballot.reason } : { unsure: t('governance-model-unsure') };
});

const committee = yesOrNo('committee', async ({ decision: { id }, settings, company, run }) => {
  const { members = [], unanimous } = settings;
  const seated = company.agents.filter((agent) => members.includes(agent.id));
  const ballots = cast(await poll(run, company, seated, { id, asks: 'vote' }));
  const ayes = ballots.filter(({ vote }) => vote === 'yes').length;
  const noes = ballots.length - ayes;
  if (ballots.length === 0 || (unanimous && noes === 0 && ayes < members.length))
    return { unsure: t('governance-committee-unsure') };
  const votes = ballots.map(({ member, vote, reason }) => t('governance-ballot', { name: member.name, vote, reason }));
  return { yes: unanimous ? noes === 0 : ayes > noes, reason: { join: votes, with: '\n' } };
});

const head: DeciderKind = {
  kind: 'head',
  async consult({ scope, decider: { otherwise } }, { core }) {
    const { company, member } = await actingIn(core, scope);
    return { passTo: { ...deciderFor(holderOf(company, member, { decides: 'head' })), otherwise } };
  },
};

/** Each step is told who comes after it. */
const cascade: DeciderKind = {
  kind: 'cascade',
  consult: async ({ decider }) => ({
    passTo: stepsOf(decider).reduceRight((otherwise, step) => ({ ...step, otherwise })),
  }),
};

const self = yesOrNo('self', async () => ({ yes: true }));

export const deciders = [self, judge('jev'), judge('laya'), model, committee, head, cascade];
