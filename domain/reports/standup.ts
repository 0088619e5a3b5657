import { DateTime } from 'luxon';
import { company as tools } from '../catalogue/index.ts';
import { actingIn } from '../companies/index.ts';
import { clip, DAY, handler } from '../core/index.ts';
import { faultOf, tasksTable, unfinished, type Work, workOf } from '../work/index.ts';

const MOST_EACH = 10;
const LONGEST_LINE = 240;

const line = (title: string, more?: string | null): string => clip(more ? `${title}: ${more}` : title, LONGEST_LINE);

/** The last day of everyone below a member. */
export const standup = handler(tools.standup, {
  async perform(_args, { core, scope }) {
    const { company, member } = await actingIn(core, scope);
    const since = core.clock.now() - DAY;
    const ended = await workOf(core, company)
      .whereIn('state', ['done', 'failed'])
      .where('endedAt', '>=', since)
      .orderBy('id');
    const under = await unfinished(core, company).orderBy('id');
    const asked = await core.decisions
      .query()
      .where({ personId: company.personId, state: 'open' })
      .whereNotNull('runId');
    const stuck = await tasksTable(core)
      .where({ companyId: company.id, state: 'blocked' })
      .where('closedAt', '>=', since);
    const waitsFor = ({ id, input }: Work): string => {
      const card = asked.find(({ runId }) => runId === id)?.card;
      return line(input.title, card ? core.english(card.title) : 'in line');
    };
    const members = company.agentsBelow(member).map(({ id, name }) => {
      const its = (pieces: Work[], test: (work: Work) => boolean): Work[] =>
        pieces.filter((work) => work.scope.memberId === id && test(work)).slice(-MOST_EACH);
      const failed = its(ended, (work) => !work.input.taskId && faultOf(work) !== undefined);
      return {
        member: id,
        name,
        done: its(ended, (work) => !faultOf(work)).map(({ input, output }) => line(input.title, output?.text)),
        working: its(under, ({ state }) => state === 'running').map(({ input }) => input.title),
        waiting: its(under, ({ state }) => state !== 'running').map(waitsFor),
        blocked: [
          ...stuck
            .filter(({ assignee }) => assignee === id)
            .slice(-MOST_EACH)
            .map(({ title, report }) => line(title, report)),
          ...failed.map((work) => line(work.input.title, core.english(faultOf(work) ?? ''))),
        ],
      };
    });
    return { members, since: DateTime.fromMillis(since, { zone: company.zone }).toISO() ?? '' };
  },
});
