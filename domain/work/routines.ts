/** Work that starts by itself: on an agent routine's schedule, or when an automatic routine wakes its member. */
import { z } from 'zod';
import { company as tools } from '../catalogue/index.ts';
import { type AgentRoutine, actingIn, type Company, loadCompany, type Member } from '../companies/index.ts';
import { type Core, type Events, handler, Refusal, runKind, systemScope, t, toMicro } from '../core/index.ts';
import { giveWork, isAgent, unfinished, type Work } from './pieces.ts';

const LARGEST_ITEMS = 16 * 1024;
const LONGEST_TASK = 8000;
/** Pieces of work from one automatic routine that may wait for its member. */
const MOST_WAITING = 50;

const seriesOf = (company: Company, id: string): string => `agent-routine:${company.id}:${id}`;

const startedBy = (core: Core, company: Company, member: Member, routine: string): Promise<Work[]> =>
  unfinished(core, company, member).whereRaw("input ->> 'routine' = ?", [routine]);

/** Nothing starts during a pause, and a routine never has two pieces unfinished, so none pile up. */
export const tick = runKind({
  kind: 'company.routine',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ companyId: z.number(), id: z.string() }),
  async perform({ companyId, id }, { core }) {
    const company = await loadCompany(core, companyId);
    const routine = company?.file.agent_routines.find((each) => each.id === id);
    const member = company?.member(routine?.member);
    if (!company || !routine || !member || company.pauses(member)) return;
    if ((await startedBy(core, company, member, id)).length > 0) return;
    const { name: title, instructions, max_usd = 0 } = routine;
    await giveWork(core, company, member, { title, instructions, routine: id, cap: toMicro(max_usd) });
  },
});

const scheduled = (company: Company | undefined): Map<string, AgentRoutine> =>
  new Map(
    company?.file.agent_routines
      .filter(({ schedule, off }) => schedule && !off)
      .map((routine) => [routine.id, routine]),
  );

export async function keepInStep({ before, after }: Events['company.changed'], core: Core): Promise<void> {
  const [old, now] = [scheduled(before), scheduled(after)];
  for (const id of old.keys()) {
    if (now.has(id)) continue;
    await core.runs.endSeries(seriesOf(after, id));
    const waiting = unfinished(core, after).whereNull('startedAt').whereRaw("input ->> 'routine' = ?", [id]);
    for (const runId of await waiting.pluck('id')) await core.runs.stop({ id: runId });
  }
  for (const [id, { schedule: cron = '' }] of now) {
    if (old.get(id)?.schedule === cron && before?.zone === after.zone) continue;
    const request = {
      scope: { ...systemScope(after.personId), companyId: after.id },
      input: { companyId: after.id, id },
    };
    await core.runs.repeat(tick, { cron, zone: after.zone }, { ...request, subject: seriesOf(after, id) });
  }
}

export const wakeMember = handler(tools.wake, {
  effect: 'local',
  available: (scope) => !isAgent(scope),
  async perform({ task, items }, { core, scope }) {
    const { company, member } = await actingIn(core, scope);
    const data = items === undefined ? undefined : JSON.stringify(items);
    if (Buffer.byteLength(data ?? '') > LARGEST_ITEMS || task.length > LONGEST_TASK)
      throw new Refusal(t('work-wake-too-large'));
    const waiting = await startedBy(core, company, member, scope.source);
    if (waiting.some(({ input }) => input.instructions === task && input.data === data)) return { queued: false };
    if (waiting.length >= MOST_WAITING)
      throw new Refusal(t('work-wake-too-many', { name: member.name, most: MOST_WAITING }));
    await giveWork(core, company, member, { instructions: task, data, routine: scope.source });
    return { queued: true };
  },
});
