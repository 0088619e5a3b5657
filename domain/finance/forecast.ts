/** What members are likely to spend, from their routines and the pace of the last two weeks. */
import { DateTime } from 'luxon';
import { type AgentRoutine, type Company, type Member, seatOf, timesOfDay, WHOLE } from '../companies/index.ts';
import { type Core, DAY, dueTimes, MINUTE, toMicro } from '../core/index.ts';
import { USUAL_CAP, workOf } from '../work/index.ts';
import { booksOf, dayOf, daysFrom, monthOf, nowIn, RECENT_DAYS, sum } from './books.ts';

/** What one member's recent pieces from one routine, or from none, cost. */
interface History {
  serial: string;
  routine: string | null;
  pieces: number;
  cost: number;
  first: number;
}

/** In micro-dollars. */
interface Outlook {
  /** This month: what is spent, and what is to come. */
  month: number;
  /** Any thirty days at work. */
  thirtyDays: number;
}

function timesUpTo(cron: string, after: number, end: number): number[] {
  const times: number[] = [];
  for (const time of dueTimes({ cron, zone: 'UTC' }, after)) {
    if (time >= end) break;
    times.push(time);
  }
  return times;
}

/** Counts how often a schedule comes due between two times. Its days and its times of day are each worked out once. */
function counter({ zone }: Company, now: number): (cron: string, after: number, until: number) => number {
  const known = new Map<string, number[]>();
  const once = (key: string, work: () => number[]): number[] => {
    const times = known.get(key) ?? work();
    known.set(key, times);
    return times;
  };
  const shift = DateTime.fromMillis(now, { zone }).offset * MINUTE;
  return (cron, after, until) => {
    const date = cron.split(/\s+/).slice(2).join(' ');
    const times = once(cron, () => timesOfDay(cron));
    const days = once(date, () => timesUpTo(`0 0 ${date}`, now - (RECENT_DAYS + 2) * DAY, now + 33 * DAY));
    const due = (time: number): boolean => time - shift > after && time - shift <= until;
    return sum(days.map((day) => times.filter((time) => due(day + time)).length));
  };
}

async function historyOf(core: Core, company: Company, since: number): Promise<Map<string, History[]>> {
  const rows: History[] = await workOf(core, company)
    .whereIn('state', ['done', 'failed'])
    .where('endedAt', '>=', since)
    .groupByRaw("serial, input ->> 'routine'")
    .select(
      'serial',
      core.db.knex.raw(
        "input ->> 'routine' AS routine, count(*) AS pieces, sum(cost) AS cost, min(createdAt) AS first",
      ),
    );
  const bySeat = new Map<string, History[]>();
  for (const row of rows) bySeat.set(row.serial, [...(bySeat.get(row.serial) ?? []), row]);
  return bySeat;
}

/** By member id. */
export async function outlooksOf(core: Core, company: Company, members: Member[]): Promise<Map<string, Outlook>> {
  const today = nowIn(core, company);
  const [now, monthEnd] = [today.toMillis(), today.endOf('month').toMillis()];
  const start = today.startOf('day').minus({ days: RECENT_DAYS - 1 });
  const [days, month, lastMonth] = [daysFrom(start, RECENT_DAYS), monthOf(today), monthOf(today.minus({ months: 1 }))];
  const spent = await booksOf(core, company, [WHOLE, ...members.map(seatOf)], [...days, month, lastMonth]);
  const history = await historyOf(core, company, start.toMillis());
  const count = counter(company, now);

  // A company that began to spend less than two weeks ago is paced over the days since.
  const earlier = spent(WHOLE, month) + spent(WHOLE, lastMonth) > sum(days.map((day) => spent(WHOLE, day)));
  const idle = earlier ? 0 : days.findIndex((day) => spent(WHOLE, day) > 0 || day === dayOf(today));
  const span = (RECENT_DAYS - idle) * DAY;

  function outlook(member: Member): Outlook {
    const past = history.get(company.keyOf(seatOf(member))) ?? [];
    const own = company.file.agent_routines.filter((routine) => routine.member === member.id);
    const ofRoutines = sum(past.filter(({ routine }) => own.some(({ id }) => id === routine)).map(({ cost }) => cost));
    const pace = Math.max(0, sum(days.map((day) => spent(seatOf(member), day))) - ofRoutines) / span;
    const usualPiece = sum(past.map(({ cost }) => cost)) / sum(past.map(({ pieces }) => pieces));

    /** Per due time rather than per piece, since times outside working hours make no piece of their own. */
    const eachTime = ({ id, schedule = '', max_usd = 0 }: AgentRoutine): number => {
      const ran = past.find(({ routine }) => routine === id);
      if (ran) return ran.cost / Math.max(ran.pieces, count(schedule, ran.first - 1, now));
      const cap = toMicro(max_usd) || USUAL_CAP;
      return Math.min(cap, usualPiece || cap);
    };
    const scheduled = own.filter(({ schedule, off }) => schedule && !off);
    const until = (end: number): number =>
      Math.round(
        pace * (end - now) +
          sum(scheduled.map((routine) => eachTime(routine) * count(routine.schedule ?? '', now, end))),
      );
    const paused = company.pauses(member);
    return { month: spent(seatOf(member), month) + (paused ? 0 : until(monthEnd)), thirtyDays: until(now + 30 * DAY) };
  }
  return new Map(members.map((member) => [member.id, outlook(member)]));
}
