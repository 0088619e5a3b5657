import type { Company } from './company.ts';
import type { Member, Tier } from './format.ts';

/** Of a larger team, the rest are only counted, so that a brief stays small. */
const MOST_NAMED = 15;

const paragraph = (...lines: (string | false | undefined)[]): string[] => [lines.filter(Boolean).join('\n')];

const listed = (heading: string, items: string[]): string | false =>
  items.length > 0 && [`${heading}:`, ...items.map((item) => `- ${item}`)].join('\n');

/** What a model is told of one tier, ahead of the context that people wrote for it. */
export function introduce(company: Company, scope: Tier['scope'], member: Member | undefined): string[] {
  const { name, industry, mission, sideways } = company.file;
  if (scope === 'company' || !member)
    return paragraph(`# Company: ${name}`, industry && `Industry: ${industry}`, mission && `Mission: ${mission}`);
  if (scope === 'department') return paragraph(`# Department: ${company.departmentOf(member)?.name}`);
  const role = company.roleOf(member);
  if (scope === 'role' && role) {
    return paragraph(
      `# Role: ${role.title}`,
      role.function,
      listed('Responsibilities', role.responsibilities),
      listed('Deliverables', role.deliverables),
    );
  }
  const who = (other: Member): string => `${other.name} (${company.titleOf(other)}; id ${other.id})`;
  const some = (others: Member[]): string[] => [
    ...others.slice(0, MOST_NAMED).map(who),
    ...(others.length > MOST_NAMED ? [`${others.length - MOST_NAMED} more`] : []),
  ];
  const boss = company.bossOf(member);
  const beside = (other: Member): boolean =>
    other.department === member.department && other !== member && other !== boss && other.reports_to !== member.id;
  return paragraph(
    `# You: ${who(member)}`,
    member.persona,
    boss && `Your boss: ${who(boss)}, ${boss.kind === 'person' ? 'a person' : 'an agent'}`,
    listed('Reporting to you', some(company.reportsOf(member))),
    sideways && member.department ? listed('In your department', some(company.agents.filter(beside))) : false,
  );
}
