/** Where the features that build on companies add to what is shown and to what agents read. */
import type { Core } from '../core/index.ts';
import type { Viewed } from './access.ts';
import type { Company } from './company.ts';
import type { Member } from './format.ts';

/** What a member is doing now. */
export interface Doing {
  /** The title of the work that is running. */
  working?: string;
  /** Pieces of work in line or waiting for an answer. */
  waiting: number;
}

declare module '../core/feature.ts' {
  interface Slots {
    /** The company's card. It should stay short: most things belong in one of its parts, below. */
    'company.card': Viewed;
    'company.work': Viewed;
    'company.knowledge': Viewed;
    'company.governance': Viewed;
    /** This part is only offered when something is added to it. */
    'company.output': Viewed;
    'company.member': Viewed & { member: Member };
    /** Lines to read while picking a new member's role. */
    'company.hire': { company: Company };
    'company.role': Viewed & { roleId: string };
  }

  interface Feature {
    /** By member id, for the org chart and the cards. Those who are idle may be left out. */
    doing?(company: Company, core: Core): Promise<Map<string, Doing>>;
    /** Paragraphs for a member's brief, after the company's context. */
    briefs?(company: Company, member: Member, core: Core): Promise<string[]>;
  }
}

export async function whoIsDoingWhat(core: Core, company: Company): Promise<Map<string, Doing>> {
  return (await core.registry.features.find(({ doing }) => doing)?.doing?.(company, core)) ?? new Map();
}

/** What a member reads before any piece of work: the company's context, its department's, its role's, its own, and the rest. */
export async function briefOf(core: Core, company: Company, member: Member): Promise<string> {
  const { context } = await core.chain(company.scopeOf(member));
  for (const { briefs } of core.registry.features) if (briefs) context.push(...(await briefs(company, member, core)));
  return context.join('\n\n');
}
