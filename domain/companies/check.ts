import { CronPattern } from 'croner';
import { DAY, HOUR, isCron, MINUTE, type Text, t } from '../core/index.ts';
import {
  type AutonomyLine,
  CEO,
  type CompanyDecider,
  type CompanyFile,
  companySchema,
  FORMAT,
  type Hours,
  LISTS,
  memberSchema,
} from './format.ts';
import { InvalidCompany, type Path, type Problem, problemsIn } from './problems.ts';

/** Whether an action of this name exists. */
export type Knows = (action: string) => boolean;

const LEAST_GAP = 15 * MINUTE;
/** Other programs that write this format have these, and no agent reaches them anywhere. A rule on them is harmless. */
const ELSEWHERE = /^(apple|spotify|phone|widget)\./;

/** When a schedule comes due on one of its days, in milliseconds since midnight. */
export function timesOfDay(cron: string): number[] {
  const { hour, minute } = new CronPattern(cron);
  const minutes = minute.flatMap((due, m) => (due ? m * MINUTE : []));
  return hour.flatMap((due, h) => (due ? minutes.map((past) => h * HOUR + past) : []));
}

/** Whether any two of its times of day are too close, across midnight too. */
function tooOften(cron: string): boolean {
  const times = timesOfDay(cron);
  return times.some((time, at) => (times[at + 1] ?? (times[0] ?? 0) + DAY) - time < LEAST_GAP);
}

/** What the shape alone cannot say: that everything named exists, and that the parts make sense together. */
class Inspection {
  readonly problems: Problem[] = [];
  readonly #ids: Record<'department' | 'role' | 'member' | 'agent', Set<string>>;

  constructor(
    private readonly file: CompanyFile,
    private readonly knows: Knows,
  ) {
    const ids = (items: { id: string }[]): Set<string> => new Set(items.map(({ id }) => id));
    this.#ids = {
      department: ids(file.departments),
      role: ids(file.roles),
      member: ids(file.members),
      agent: ids(file.members.filter(({ kind }) => kind === 'agent')),
    };
    this.#duplicates();
    this.#hours(['hours'], file.hours);
    this.#decider(['decider'], file.decider);
    for (const kind of ['company', 'member', 'task'] as const)
      this.#decider(['memory', kind, 'decider'], file.memory[kind].decider);
    this.#levels();
    for (const [at, { autonomy }] of file.roles.entries()) this.#autonomy(['roles', at], autonomy);
    this.#members();
    this.#loops();
    this.#scoped();
    this.#routines();
  }

  #fault(path: Path, cause: Text): void {
    this.problems.push({ path, cause });
  }

  #named(path: Path, what: 'department' | 'role' | 'member' | 'agent', id: string | undefined): void {
    if (id === undefined) this.#fault(path, t(`company-needs-${what}`));
    else if (!this.#ids[what].has(id)) this.#fault(path, t(`company-no-${what}`, { id }));
  }

  #action(path: Path, name: string | undefined): void {
    if (name && !this.knows(name) && !ELSEWHERE.test(name)) this.#fault(path, t('rule-unknown-action', { name }));
  }

  #duplicates(): void {
    for (const list of LISTS) {
      const seen = new Set<string>();
      for (const [at, { id }] of this.file[list].entries()) {
        if (seen.has(id)) this.#fault([list, at, 'id'], t('company-duplicate', { id }));
        seen.add(id);
      }
    }
  }

  #hours(path: Path, hours: Hours | undefined): void {
    if (hours?.days.length && (hours.from === hours.to || `${hours.from} ${hours.to}` === '24:00 00:00'))
      this.#fault(path, t('company-hours-empty'));
  }

  #decider(path: Path, decider: CompanyDecider | undefined): void {
    if (!decider) return;
    const { kind, threshold = 0, members = [], steps = [] } = decider;
    if ((kind === 'jev' || kind === 'laya') && !(threshold >= 0.5 && threshold < 1))
      this.#fault([...path, 'threshold'], t('company-certainty'));
    if (kind === 'committee') {
      if (new Set(members).size < Math.max(2, members.length))
        this.#fault([...path, 'members'], t('company-committee'));
      for (const [at, id] of members.entries()) this.#named([...path, 'members', at], 'agent', id);
    }
    if (kind !== 'cascade') return;
    if (steps.length < 2 || steps.some((step) => step.kind === 'cascade'))
      this.#fault([...path, 'steps'], t('company-cascade'));
    else for (const [at, step] of steps.entries()) this.#decider([...path, 'steps', at], { ...step, steps: [] });
  }

  #autonomy(path: Path, lines: AutonomyLine[]): void {
    for (const [at, { capability, decider }] of lines.entries()) {
      this.#action([...path, 'autonomy', at, 'capability'], capability);
      this.#decider([...path, 'autonomy', at, 'decider'], decider);
    }
  }

  #levels(): void {
    const { unsure = 0, list } = this.file.levels;
    if (unsure !== 0 && !(unsure >= 0.5 && unsure < 1)) this.#fault(['levels', 'unsure'], t('company-certainty'));
    for (const [at, { level, decides }] of list.entries()) {
      if (level !== at + 1) this.#fault(['levels', 'list', at, 'level'], t('company-level-order'));
      if (at === list.length - 1 && decides !== 'ceo')
        this.#fault(['levels', 'list', at, 'decides'], t('company-level-top'));
    }
  }

  #members(): void {
    for (const [at, member] of this.file.members.entries()) {
      const path = ['members', at];
      if (member.id !== CEO) this.#named([...path, 'reports_to'], 'member', member.reports_to);
      else if (member.kind !== 'person' || member.reports_to) this.#fault(path, t('company-ceo'));
      if (member.role || (member.kind === 'agent' && member.id !== CEO))
        this.#named([...path, 'role'], 'role', member.role);
      if (member.department) this.#named([...path, 'department'], 'department', member.department);
      this.#hours([...path, 'hours'], member.hours);
      this.#autonomy(path, member.autonomy);
    }
  }

  #loops(): void {
    const { members } = this.file;
    const places = new Map(members.map(({ id }, at) => [id, at]));
    const walked = new Set([CEO]);
    for (const start of members) {
      const line: number[] = [];
      let at = places.get(start.id);
      for (let member = members[at ?? -1]; at !== undefined && member && !walked.has(member.id); ) {
        walked.add(member.id);
        line.push(at);
        at = places.get(member.reports_to ?? '');
        member = members[at ?? -1];
      }
      if (at === undefined || !line.includes(at)) continue;
      const loop = [...line.slice(line.indexOf(at)), at].map((place) => members[place]?.name);
      this.#fault(['members', at, 'reports_to'], t('company-loop', { loop: loop.slice(0, 12).join(' → ') }));
    }
  }

  #scoped(): void {
    for (const list of ['contexts', 'rules'] as const) {
      for (const [at, { scope, of }] of this.file[list].entries()) {
        if (scope !== 'company') this.#named([list, at, 'of'], scope, of);
        else if (of) this.#fault([list, at, 'of'], t('company-whole'));
      }
    }
    for (const [at, { when }] of this.file.rules.entries()) {
      for (const [place, name] of (when.capabilities ?? []).entries())
        this.#action(['rules', at, 'when', 'capabilities', place], name);
    }
  }

  #routines(): void {
    const checked = new Set<string>();
    for (const [at, { member, schedule }] of this.file.agent_routines.entries()) {
      this.#named(['agent_routines', at, 'member'], 'agent', member);
      if (!schedule || checked.has(schedule)) continue;
      checked.add(schedule);
      const path = ['agent_routines', at, 'schedule'];
      if (schedule.startsWith('@') || !isCron(schedule)) this.#fault(path, t('company-cron', { schedule }));
      else if (tooOften(schedule)) this.#fault(path, t('company-too-often'));
    }
  }
}

/** The one validation, for a file and for every change. It fills in defaults, and the CEO's seat if that is missing. */
export function checkCompany(value: unknown, knows: Knows): CompanyFile {
  const { format } = Object(value);
  if (typeof format === 'number' && format > FORMAT)
    throw new InvalidCompany([{ path: ['format'], cause: t('company-newer', { format }) }]);
  const { data: file, error } = companySchema.safeParse(value, { reportInput: true });
  if (!file) throw new InvalidCompany(problemsIn(error));

  // At the end, so that a problem's path still leads to its place in the file.
  const seat = memberSchema.parse({ id: CEO, name: 'CEO', kind: 'person', title: 'CEO' });
  const added = !file.members.some(({ id }) => id === CEO) && file.members.push(seat);
  const { problems } = new Inspection(file, knows);
  if (problems.length > 0) throw new InvalidCompany(problems);
  return added ? { ...file, members: [seat, ...file.members.slice(0, -1)] } : file;
}
