import { z } from 'zod';
import {
  askIfSure,
  type Choice,
  choice,
  control,
  dotted,
  isSure,
  type Line,
  paged,
  pageNumber,
  type Session,
  say,
  t,
  type View,
  when,
} from '../core/index.ts';
import { routineCard } from './card.ts';
import { withListing } from './changes.ts';
import { underWay } from './history.ts';
import { remove, setState } from './install.ts';
import { type Installed, ownRoutine, routineRef, routinesCalled, routinesTable, subjectOf } from './routine.ts';
import { eventOf, startRun } from './start.ts';

const lookup = z.object({ text: z.string().trim().default(''), page: pageNumber });

/** Acts on the one routine that the words name, or offers those that they could, each leading to `picks`. */
async function pick(
  session: Session,
  { text, page }: z.output<typeof lookup>,
  { from, picks }: { from: string; picks: string },
): Promise<View | undefined> {
  const candidates = await routinesCalled(session, text);
  const [only] = candidates;
  if (only && candidates.length === 1 && text)
    return session.core.gate.operate(session, { control: picks, args: { id: only.id } });
  const { rows, more } = await paged(candidates, page, { control: from, args: { text } });
  return {
    lines: [t('routine-which')],
    choices: [...rows.map(({ id, name }) => choice(name, picks, { id })), ...more],
  };
}

const listed = ({ id, name, state }: Pick<Installed, 'id' | 'name' | 'state'>): Choice =>
  choice(dotted(name, state !== 'active' && t(`routine-state-${state}`)), 'routine.show', { id });

const list = control({
  name: 'routines',
  command: 'routines',
  who: 'guest',
  reads: true,
  input: lookup,
  async perform({ text, page }, session) {
    if (text) return pick(session, { text, page }, { from: 'routines', picks: 'routine.show' });
    const { core, person } = session;
    const mine = routinesTable(core).where({ personId: person.id }).orderBy('slug').select('id', 'name', 'state');
    const { rows, more } = await paged(mine, page, { control: 'routines' });
    const top = page === 0 ? await core.sections('routines', {}, session) : { lines: [], choices: [] };
    const above: Line[][] = [top.lines, await underWay(session)];
    return {
      lines: [
        ...above.flatMap((lines) => when(lines.length, ...lines, '')),
        rows.length > 0
          ? { title: t('routines-title') }
          : t(person.role === 'guest' ? 'routines-none-guest' : 'routines-none'),
      ],
      choices: [
        ...top.choices,
        ...rows.map(listed),
        ...more,
        ...when(rows.length, choice(t('routine-runs'), 'routine.runs')),
        ...(await core.sections('routines.end', {}, session)).choices,
      ],
    };
  },
});

const show = control({
  name: 'routine.show',
  who: 'guest',
  input: routineRef,
  perform: async ({ id }, session) => routineCard(session, await ownRoutine(session, id)),
});

const runNamed = control({
  name: 'run',
  command: 'run',
  who: 'member',
  input: lookup,
  perform: (args, session) => pick(session, args, { from: 'run', picks: 'routine.run' }),
});

/** It answers only when the run must wait its turn. Otherwise the run speaks for itself. */
const run = control({
  name: 'routine.run',
  who: 'member',
  // `again` is a run that failed. Its event, if it had one, is given one more run.
  input: routineRef.extend({ again: z.number().optional() }),
  async perform({ id, again }, session) {
    const { core, person, chat } = session;
    const routine = await ownRoutine(session, id);
    const subject = subjectOf(routine);
    const ahead = await core.runs.query().where({ serial: subject }).whereRaw('hasTurn').first('id');
    const event = await eventOf(core, routine, again);
    const started = await startRun(core, routine, {
      manual: true,
      chatId: chat?.id,
      event,
      key: event && `again:${again}`,
    });
    if (!started) return say(t('routine-ran-again'));
    if (!ahead) return undefined;
    const question = await core.decisions.waitingFor(person.id).where({ runId: ahead.id }).first();
    if (!question) return say(t('routine-behind-run', { name: routine.name }));
    return {
      lines: [t('routine-behind-question', { name: routine.name })],
      choices: [choice(t('routine-see-question'), 'decision.show', { id: question.id })],
    };
  },
});

const pause = control({
  name: 'routine.pause',
  who: 'guest',
  input: routineRef,
  async perform({ id }, session) {
    const { name } = await setState(session.core, await ownRoutine(session, id), 'paused');
    return { lines: [t('routine-paused', { name })], choices: [choice(t('routine-resume'), 'routine.resume', { id })] };
  },
});

const resume = control({
  name: 'routine.resume',
  who: 'member',
  input: routineRef,
  perform: async ({ id }, session) =>
    routineCard(session, await setState(session.core, await ownRoutine(session, id), 'active')),
});

const code = control({
  name: 'routine.code',
  who: 'guest',
  input: routineRef,
  async perform({ id }, session) {
    const { name, slug, definition } = await ownRoutine(session, id);
    return withListing([{ title: name }], definition.code, `${slug}.js`);
  },
});

const erase = control({
  name: 'routine.delete',
  who: 'guest',
  input: routineRef.extend({ sure: isSure }),
  async perform({ id, sure }, session) {
    const routine = await ownRoutine(session, id);
    const { name } = routine;
    if (sure) return remove(session.core, routine).then(() => say(t('routine-deleted', { name })));
    return askIfSure(t('routine-delete-sure', { name }), choice(t('routine-delete-yes'), 'routine.delete', { id }));
  },
});

export const controls = [list, show, runNamed, run, pause, resume, code, erase];
