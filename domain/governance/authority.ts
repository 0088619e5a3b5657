/** Who decides what a member wants to do. All of it is pure, so the gate and the simulator cannot disagree. */
import {
  type AutonomyLine,
  type Company,
  type CompanyDecider,
  type Level,
  layersOf,
  type Member,
} from '../companies/index.ts';
import {
  type Action,
  atLeast,
  type Decider,
  decide,
  type Escalation,
  type Layer,
  PERSON,
  type PolicyRequest,
  type Ruling,
  requestFor,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { adviserAt, holderOf, levelOf } from './levels.ts';

const RANKS: Record<string, number> = {
  self: 0,
  jev: 1,
  laya: 1,
  model: 1,
  committee: 1,
  boss: 2,
  head: 3,
  ceo: 4,
  person: 4,
};

const rank = ({ kind }: Decider): number => RANKS[kind] ?? 0;

export const stepsOf = (decider: Decider): Decider[] =>
  decider.kind === 'cascade' ? (decider.steps as Decider[]) : [decider];

/** The least that a level takes. A boss or a head who is a person is simply asked. */
export const floorOf = (company: Company, member: Member, level: Pick<Level, 'decides'>): Decider =>
  holderOf(company, member, level).kind === 'person' ? PERSON : { kind: level.decides };

/** `decider` with every step that is below the level replaced by the level's own. */
function raise(company: Company, member: Member, decider: Decider, level: Pick<Level, 'decides'>): Decider {
  const floor = floorOf(company, member, level);
  const steps: Decider[] = [];
  for (const written of stepsOf(decider)) {
    const meant = written.kind === 'boss' ? floorOf(company, member, { decides: 'boss' }) : written;
    const step = rank(meant) < rank(floor) ? floor : meant;
    if (step.kind !== floor.kind || !steps.some(({ kind }) => kind === floor.kind)) steps.push(step);
    // These two are never unsure, so nothing comes after them.
    if (step.kind === 'self' || step.kind === PERSON.kind) break;
  }
  const [first = PERSON, second = PERSON] = steps;
  const alone = steps.length === 1 || (first === floor && second.kind === PERSON.kind);
  return alone ? first : { kind: 'cascade', steps };
}

function lineFor(lines: AutonomyLine[], { action, risk }: PolicyRequest): AutonomyLine | undefined {
  const fitting = lines.filter(({ min_risk = 'read' }) => atLeast(risk, min_risk));
  return fitting.find(({ capability }) => capability === action) ?? fitting.find(({ capability }) => !capability);
}

/** The member's lines, then its role's, then the company's default, then the person. */
function autonomyOf(company: Company, member: Member, request: PolicyRequest): { decider: Decider; whose: Text } {
  const role = company.roleOf(member);
  const [own, ofRole] = [lineFor(member.autonomy, request), lineFor(role?.autonomy ?? [], request)];
  if (own)
    return {
      ...own,
      whose: t(own.earned ? 'governance-from-earned' : 'governance-from-member', { name: member.name }),
    };
  if (ofRole) return { ...ofRole, whose: t('governance-from-role', { name: role?.title ?? '' }) };
  const { decider } = company.file;
  return { decider: decider ?? PERSON, whose: t(decider ? 'governance-from-company' : 'governance-from-nothing') };
}

/** A decider with its settings: "Jev, when 90% sure, then its boss". */
export function deciderInWords(company: Company, decider: Decider): Text {
  const { kind, threshold = 0, model, members = [], unanimous } = decider as CompanyDecider;
  const name = t(`company-decider-${kind}`);
  if (kind === 'jev' || kind === 'laya') return t('governance-judge', { name, percent: percent(threshold) });
  if (kind === 'model' && model) return t('governance-model', { model });
  if (kind === 'committee') {
    const names = { list: members.map((id) => company.memberName(id)) };
    return t(unanimous ? 'governance-committee-all' : 'governance-committee', { names });
  }
  if (kind !== 'cascade') return name;
  const [first = name, ...rest] = stepsOf(decider).map((step) => deciderInWords(company, step));
  return rest.reduce((before, next) => t('governance-then', { before, next }), first);
}

export const percent = (share: number): number => Math.round(share * 1000) / 10;

const escalation =
  (company: Company, member: Member): Escalation =>
  (request, ruling) => {
    const { level, because } = levelOf(company, request);
    const placed = { ...ruling, level: level.level, because };
    if (ruling.verdict === 'block' || ruling.personOnly) return placed;
    const goesUp = level.decides !== 'self' && atLeast(request.risk, 'reversible');
    if (ruling.verdict !== 'ask' && !goesUp)
      return { ...placed, because: [...because, ...when(level.decides !== 'self', t('governance-why-harmless'))] };

    const { decider: delegate, whose } = autonomyOf(company, member, request);
    const byLevel = goesUp && !(ruling.verdict === 'ask' && ruling.cause === 'company');
    const raised = stepsOf(delegate).some((step) => rank(step) < rank({ kind: level.decides }));
    return {
      ...placed,
      ...(byLevel && { cause: 'level', rule: undefined }),
      verdict: 'ask',
      decider: raise(company, member, delegate, level),
      adviser: adviserAt(company, member, level),
      because: [
        ...because,
        t(raised ? 'governance-why-raised' : 'governance-why-autonomy', {
          whose,
          decider: deciderInWords(company, delegate),
        }),
      ],
    };
  };

export const authorityLayer = (company: Company, member: Member): Layer => ({
  tier: 'company',
  escalate: escalation(company, member),
});

/** What a company file alone says of an action, under the default house rules. Undefined if it is out of reach. */
export function rulingOnPaper(
  company: Company,
  member: Member,
  action: Action,
  { args, canSoften }: Pick<PolicyRequest, 'args' | 'canSoften'>,
): Ruling | undefined {
  if (!company.capabilitiesOf(member).includes(action.name)) return undefined;
  const { personId: id, source } = company.scopeOf(member);
  const request = { ...requestFor(action, args), source, canSoften, person: { id, role: 'owner' } };
  return decide(request, [...layersOf(company, member, 0), authorityLayer(company, member)]);
}
