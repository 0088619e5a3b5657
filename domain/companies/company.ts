import { IANAZone } from 'luxon';
import { found, type Rule, type Scope } from '../core/index.ts';
import {
  CEO,
  type CompanyFile,
  type CompanyRule,
  type Department,
  type Member,
  type Role,
  type Tier,
} from './format.ts';

export const NATURES = ['service', 'machine', 'brand', 'person'] as const;

/** What belongs to this house and is never exported. */
export interface Local {
  /** By `tierKey`. */
  paused: string[];
  /** What agents may do with the company's shared accounts. */
  grants: { member: string; kind: string; access: 'read' | 'act' }[];
  /** What kind of account each is, by `<tierKey of its holder>/<kind>`. */
  natures?: Record<string, (typeof NATURES)[number]>;
  /** The agents that left. Their notes, costs and approvals stay under their ids, so no one is hired under those. */
  former?: Pick<Member, 'id' | 'name'>[];
  /** Its row only waits for the rest of it to be cleared. */
  deleted?: true;
}

/** Every agent has these, whatever its role, since working together takes them. */
export const TEAMWORK = ['assign', 'report', 'ask', 'answer', 'wake', 'remember', 'recall', 'meet', 'brief_review'].map(
  (name) => `company.${name}`,
);

export const tierKey = ({ scope, of }: Tier): string => (scope === 'company' ? scope : `${scope}:${of}`);

export const tierOf = (key: string): Tier => {
  const [scope, of] = key.split(':');
  return { scope, of } as Tier;
};

export const asRule = ({ id, text = id, when, then }: CompanyRule): Rule => ({ id, text, when, verdict: then });

/** One company as it stood when it was loaded. It is shared, so never modify it: use `changeCompany`. */
export class Company {
  readonly id: number;
  /** Its creator, who is its CEO and pays for it. */
  readonly personId: number;
  readonly file: CompanyFile;
  readonly local: Local;
  readonly name: string;
  readonly zone: string;
  readonly agents: Member[];
  readonly #members: Map<string, Member>;
  readonly #reports = new Map<string | undefined, Member[]>();

  /** `zone` is for a file that names none, or none that exists. */
  constructor({ id, personId, file, local }: Pick<Company, 'id' | 'personId' | 'file' | 'local'>, zone: string) {
    this.id = id;
    this.personId = personId;
    this.file = file;
    this.local = local;
    this.name = file.name;
    this.zone = file.zone && IANAZone.isValidZone(file.zone) ? file.zone : zone;
    this.agents = file.members.filter(({ kind }) => kind === 'agent');
    this.#members = new Map(file.members.map((member) => [member.id, member]));
    for (const member of file.members) {
      this.#reports.set(member.reports_to, [...(this.#reports.get(member.reports_to) ?? []), member]);
    }
  }

  get ceo(): Member {
    return found(this.member(CEO));
  }

  member(id: string | undefined): Member | undefined {
    return this.#members.get(id ?? '');
  }

  /** Undefined for a person's seat too. */
  agent(id: string | undefined): Member | undefined {
    const member = this.member(id);
    return member?.kind === 'agent' ? member : undefined;
  }

  /** A member who has left is known by its id. */
  memberName(id: string): string {
    return (this.member(id) ?? this.local.former?.find((left) => left.id === id))?.name ?? id;
  }

  roleOf({ role }: Member): Role | undefined {
    return this.file.roles.find(({ id }) => id === role);
  }

  departmentOf({ department }: Member): Department | undefined {
    return this.file.departments.find(({ id }) => id === department);
  }

  titleOf(member: Member): string {
    return member.title ?? this.roleOf(member)?.title ?? '';
  }

  /** Undefined only for the CEO. */
  bossOf(member: Member): Member | undefined {
    return this.member(member.reports_to);
  }

  /** Its boss first, and the CEO last. */
  above(member: Member): Member[] {
    const bosses: Member[] = [];
    for (let boss = this.bossOf(member); boss; boss = this.bossOf(boss)) bosses.push(boss);
    return bosses;
  }

  /** Those who report to it directly. */
  reportsOf({ id }: Member): Member[] {
    return this.#reports.get(id) ?? [];
  }

  /** Everyone under it, each before their own reports. */
  below(member: Member): Member[] {
    return this.reportsOf(member).flatMap((report) => [report, ...this.below(report)]);
  }

  agentsBelow(member: Member): Member[] {
    return this.below(member).filter(({ kind }) => kind === 'agent');
  }

  /** The highest agent above it in its department, or else its boss. */
  headOf(member: Member): Member | undefined {
    const leads = ({ kind, department }: Member): boolean =>
      kind === 'agent' && department !== undefined && department === member.department;
    return this.above(member).findLast(leads) ?? this.bossOf(member);
  }

  /** Its own capabilities if it lists any, or else its role's. */
  listedFor(member: Member): string[] {
    return member.capabilities.length > 0 ? member.capabilities : (this.roleOf(member)?.capabilities ?? []);
  }

  /** Those listed for it, and always those of teamwork. */
  capabilitiesOf(member: Member): string[] {
    return [...new Set([...this.listedFor(member), ...TEAMWORK])];
  }

  /** Never more than its role's. Undefined when neither restricts them. */
  modelsOf(member: Member): string[] | undefined {
    const [own, ofRole] = [member.models, this.roleOf(member)?.models ?? []];
    if (own.length === 0) return ofRole.length > 0 ? ofRole : undefined;
    return own.filter((model) => ofRole.length === 0 || ofRole.includes(model));
  }

  /** What it belongs to, broadest first. Without a member, only the company. */
  tiersOf(member?: Member): Tier[] {
    const within: Tier[] = [
      { scope: 'department', of: member?.department },
      { scope: 'role', of: member?.role },
      { scope: 'member', of: member?.id },
    ];
    return [{ scope: 'company' }, ...within.filter(({ of }) => of)];
  }

  /** The name of a department, a role, a member or the company itself. */
  nameOf({ scope, of }: Tier): string {
    if (scope === 'company') return this.name;
    if (scope === 'role') return this.file.roles.find(({ id }) => id === of)?.title ?? '';
    return (scope === 'member' ? this.member(of) : this.file.departments.find(({ id }) => id === of))?.name ?? '';
  }

  /** Whether this very tier is paused, whatever those around it are. */
  isPaused(tier: Tier): boolean {
    return this.local.paused.includes(tierKey(tier));
  }

  /** Whether a member is paused, by itself or with its department or the company. */
  pauses(member: Member): boolean {
    return this.tiersOf(member).some((tier) => this.isPaused(tier));
  }

  /** The scope in which a member acts or, without one, the company itself. */
  scopeOf(member?: Member): Scope {
    const scope = { personId: this.personId, companyId: this.id };
    return member ? { ...scope, memberId: member.id, source: `member:${member.id}` } : { ...scope, source: 'company' };
  }

  /** The key of a tier's purse in the ledger. For the company and a member, also their accounts' holder in the vault. */
  keyOf({ scope, of }: Tier): string {
    return scope === 'company' ? `company:${this.id}` : `${scope}:${this.id}:${of}`;
  }
}

export const WHOLE: Tier = { scope: 'company' };

export const seatOf = ({ id }: Member): Tier => ({ scope: 'member', of: id });
