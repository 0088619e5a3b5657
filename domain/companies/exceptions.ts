import { atLeast, type Core, siteMeant, type Text, t, VERDICTS } from '../core/index.ts';
import { asRule, type Company, tierKey } from './company.ts';
import { type CompanyRule, SCOPES } from './format.ts';

/** A rule that is looser than a broader one that it overlaps, and so goes against it. */
export interface Exception {
  rule: CompanyRule;
  against: CompanyRule;
}

/** What both lists allow, where an empty list allows everything. Undefined when that is still everything. */
const both = (a: string[] = [], b: string[] = []): string[] | undefined =>
  a.length > 0 && b.length > 0 ? a.filter((item) => b.includes(item)) : [a, b].find(({ length }) => length > 0);

const covers = (pattern = '*', source = '*'): boolean =>
  pattern.endsWith('*') ? source.startsWith(pattern.slice(0, -1)) : pattern === source;

/** Whether one call could match both. Any words may appear together, so those never keep two rules apart. */
function overlap(core: Core, { when: a }: CompanyRule, { when: b }: CompanyRule): boolean {
  const riskyEnough = (name: string): boolean =>
    [a, b].every(({ min_risk = 'read' }) => atLeast(core.registry.action(name)?.risk ?? 'read', min_risk));
  const hosts = both(...[a, b].map((side) => side.hosts?.map(siteMeant)));
  return (
    (both(a.capabilities, b.capabilities)?.some(riskyEnough) ?? true) &&
    hosts?.length !== 0 &&
    (covers(a.source, b.source) || covers(b.source, a.source))
  );
}

/** They are never stored, so they stay true as rules change and members move. */
export function exceptionsIn(core: Core, company: Company): Exception[] {
  const together = new Set(
    company.agents.flatMap((member) => {
      const keys = company.tiersOf(member).map(tierKey);
      return keys.flatMap((narrow) => keys.map((broad) => `${narrow} ${broad}`));
    }),
  );
  const rules = company.file.rules.filter(({ off }) => !off);
  const goesAgainst = (rule: CompanyRule, against: CompanyRule): boolean =>
    SCOPES.indexOf(against.scope) < SCOPES.indexOf(rule.scope) &&
    VERDICTS.indexOf(against.then) > VERDICTS.indexOf(rule.then) &&
    (against.scope === 'company' || together.has(`${tierKey(rule)} ${tierKey(against)}`)) &&
    overlap(core, rule, against);
  return rules.flatMap((rule) => {
    const against = rules.find((broader) => goesAgainst(rule, broader));
    return against ? [{ rule, against }] : [];
  });
}

export const describeException = ({ rule, against }: Exception): Text =>
  t('company-exception', { rule: asRule(rule).text, against: asRule(against).text });
