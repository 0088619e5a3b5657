import { z } from 'zod';
import { type Action, atLeast, type Facts, factsOf, hostOf, RISKS, type Risk, siteOf } from './action.ts';
import type { Layer } from './scope.ts';
import type { Text } from './text.ts';

export const VERDICTS = ['allow', 'reversible', 'ask', 'block'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Every field that is present must match; an empty condition matches everything. */
export const condition = z.object({
  capabilities: z.array(z.string()).optional(),
  min_risk: z.enum(RISKS).optional(),
  /** `routine:<id>` or `exploration`; a trailing `*` matches a prefix. */
  source: z.string().optional(),
  args_contain: z.array(z.string()).optional(),
  hosts: z.array(z.string()).optional(),
  people: z.array(z.number()).optional(),
  roles: z.array(z.string()).optional(),
});

export interface Rule {
  id: string;
  text: string;
  when: z.infer<typeof condition>;
  verdict: Verdict;
}

/** Who answers a decision. `person` is built in; features add other kinds, with settings of their own. */
export interface Decider {
  kind: string;
  /** Who is asked if this one cannot say; a person when absent. */
  otherwise?: Decider | undefined;
  [setting: string]: unknown;
}

export interface PolicyRequest {
  action: string;
  risk: Risk;
  args: unknown;
  /** The arguments as they were given, with any that the action does not take. */
  given?: unknown;
  facts: Facts;
  source: string;
  person: { id: number; role: string };
  /** The action is always a person's to decide. */
  alwaysAsks?: boolean;
  /** The action has a reversible stand-in. */
  canSoften?: boolean;
  /** The person said "always" to exactly this operation. */
  permitted?: boolean;
  /** An agent is reaching a host that the person neither named nor allowed. */
  newHost?: boolean;
}

export type Cause = 'preset' | 'permit' | 'rule' | 'company' | 'level' | 'always' | 'guest' | 'host';

export interface Ruling {
  verdict: Verdict;
  cause: Cause;
  rule?: Rule;
  /** An ask that no autonomy may answer. */
  personOnly: boolean;
  decider?: Decider;
  /** Heard before a person decides. It adds to the card and passes it on. */
  adviser?: Decider;
  level?: number;
  /** After a yes it is still made reversible, since a rule says so. */
  softened?: boolean;
  /** Everything that had a say before the levels. */
  weighed?: Ruling[];
  /** What the levels and autonomy made of it. */
  because?: Text[];
}

/** A company's levels and autonomy: it may raise the verdict, and name who answers an ask. */
export type Escalation = (request: PolicyRequest, ruling: Ruling) => Ruling;

/** What a call itself tells policy. Its arguments may be partial, and an amount that it only claims can raise the real one. */
export function requestFor(action: Action, given: unknown): Omit<PolicyRequest, 'source' | 'person'> {
  const args = action.input.safeParse(given).data ?? given;
  const facts = factsOf(action, args);
  const { amount = 0 } = factsOf(action, given);
  if (amount > (facts.amount ?? 0)) facts.amount = amount;
  return { action: action.name, risk: action.risk, alwaysAsks: action.alwaysAsks, args, given, facts };
}

const strictness = (verdict: Verdict): number => VERDICTS.indexOf(verdict);

/** Looks in the arguments' JSON, both for a piece of it and for words whose quotes or line ends it escapes. */
function contains(args: unknown, part: string): boolean {
  const json = (JSON.stringify(args) ?? '').toLowerCase();
  return [part, JSON.stringify(part).slice(1, -1)].some((form) => json.includes(form.toLowerCase()));
}

/** The site that a rule means, which people also write as a whole address. */
export const siteMeant = (written: string): string =>
  siteOf(hostOf(written.includes('://') ? written : `https://${written}`) ?? written);

export function matches({ when }: Rule, request: PolicyRequest): boolean {
  const some = <T>(list: T[] | undefined, test: (item: T) => boolean): boolean => !list?.length || list.some(test);
  const { source } = when;
  return (
    some(when.capabilities, (name) => name === request.action) &&
    atLeast(request.risk, when.min_risk ?? 'read') &&
    (!source || (source.endsWith('*') ? request.source.startsWith(source.slice(0, -1)) : request.source === source)) &&
    some(when.args_contain, (part) => contains(request.args, part)) &&
    some(when.hosts, (host) => [siteOf(host), siteMeant(host)].includes(siteOf(request.facts.host ?? ''))) &&
    some(when.people, (id) => id === request.person.id) &&
    some(when.roles, (role) => role === request.person.role)
  );
}

function strictestMatch(request: PolicyRequest, layers: Layer[], tier: Layer['tier']): Rule | undefined {
  return layers
    .flatMap((layer) => (layer.tier === tier ? (layer.rules ?? []) : []))
    .filter((rule) => matches(rule, request))
    .sort((a, b) => strictness(b.verdict) - strictness(a.verdict))[0];
}

function byRule(rule: Rule, cause: Cause, { risk, canSoften }: PolicyRequest): Ruling {
  let { verdict } = rule;
  if (verdict === 'reversible' && risk !== 'irreversible') verdict = 'allow';
  if (verdict === 'reversible' && !canSoften) verdict = 'ask';
  return { verdict, cause, rule, personOnly: cause === 'rule' && verdict === 'ask' };
}

function byPreset({ risk, permitted }: PolicyRequest): Ruling {
  if (risk !== 'irreversible') return { verdict: 'allow', cause: 'preset', personOnly: false };
  return { verdict: permitted ? 'allow' : 'ask', cause: permitted ? 'permit' : 'preset', personOnly: false };
}

/**
 * The verdict on one action, with what decided it. The house's rules replace its preset. A person's own rules, the
 * most specific company rule and the things that always ask can each only make that stricter.
 */
export function decide(request: PolicyRequest, layers: Layer[]): Ruling {
  const house = strictestMatch(request, layers, 'house');
  const own = strictestMatch(request, layers, 'person');
  const company = (['member', 'role', 'department', 'company'] as const)
    .map((tier) => strictestMatch(request, layers, tier))
    .find(Boolean);
  const mustAsk = (cause: Cause): Ruling => ({ verdict: 'ask', cause, personOnly: true });

  // Among equally strict rulings, the first that needs a person decides, or else the first.
  const rulings = [
    request.person.role === 'guest' && atLeast(request.risk, 'reversible') && mustAsk('guest'),
    request.alwaysAsks && mustAsk('always'),
    company && byRule(company, 'company', request),
    own && byRule(own, 'rule', request),
    house ? byRule(house, 'rule', request) : byPreset(request),
    request.newHost && mustAsk('host'),
  ].filter((ruling): ruling is Ruling => Boolean(ruling));
  const weight = ({ verdict, personOnly }: Ruling): number => 2 * strictness(verdict) + Number(personOnly);
  let ruling = rulings.reduce((best, next) => (weight(next) > weight(best) ? next : best));

  for (const { escalate } of layers) {
    const raised = escalate?.(request, ruling) ?? ruling;
    if (strictness(raised.verdict) < strictness(ruling.verdict)) continue;
    const { level, because } = raised;
    ruling = ruling.personOnly && raised.verdict !== 'block' ? { ...ruling, level, because } : raised;
  }
  const softened = ruling.verdict === 'ask' && rulings.some(({ verdict }) => verdict === 'reversible');
  return { ...ruling, softened, weighed: rulings };
}
