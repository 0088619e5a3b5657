import { z } from 'zod';
import {
  bullets,
  type Control,
  choice,
  control,
  found,
  paged,
  pageNumber,
  Refusal,
  revisionTitle,
  type Session,
  t,
  when,
} from '../core/index.ts';
import { differences } from '../resources/index.ts';
import {
  describeNewReach,
  type Installed,
  mend,
  ownRoutine,
  type Revised,
  routineCard,
  routineRef,
  subjectOf,
  viewDifference,
} from '../routines/index.ts';
import type { Geocoder } from './ports.ts';
import { revisedFields, stateOf } from './settings.ts';

const revisionRef = routineRef.extend({ revision: z.number() });

const historyOf = ({ core }: Session, routine: Installed) =>
  core.revisions.history(routine.personId, subjectOf(routine));

async function open(session: Session, { id, revision: number }: z.output<typeof revisionRef>) {
  const routine = await ownRoutine(session, id);
  const revision = found(await historyOf(session, routine).where({ id: number }).first());
  const { before, after } = found((await session.core.revisions.edits(number))[0]);
  const latest = (await historyOf(session, routine).first('id'))?.id === number;
  return { routine, revision, latest, before: before as Revised | null, after: after as Revised };
}

const list = control({
  name: 'routine.versions',
  who: 'guest',
  input: routineRef.extend({ page: pageNumber }),
  async perform({ id, page }, session) {
    const routine = await ownRoutine(session, id);
    const { rows, more } = await paged(historyOf(session, routine), page, {
      control: 'routine.versions',
      args: { id },
    });
    return {
      lines: [{ title: t('routine-versions-of', { name: routine.name }) }],
      choices: [...rows.map((row) => choice(revisionTitle(row), 'routine.version', { id, revision: row.id })), ...more],
    };
  },
});

/** What one revision changed. The latest offers the one before it, and any other offers itself. */
const show = (geocoder: Geocoder): Control =>
  control({
    name: 'routine.version',
    who: 'guest',
    input: revisionRef,
    async perform(args, session) {
      const { routine, revision, latest, before, after } = await open(session, args);
      const then = { ...routine, ...after };
      const settings = before
        ? differences(stateOf({ ...routine, ...before }), stateOf(then), await revisedFields(then, geocoder, session))
        : [];
      const target = latest ? await historyOf(session, routine).offset(1).first() : revision;
      const { definition } = (latest && before) || after;
      const heading = [
        { title: revisionTitle(revision) },
        ...bullets(settings),
        ...when(
          target,
          t('routine-going-back', { reach: describeNewReach(session.core, routine.definition, definition) }),
        ),
      ];
      const back = choice(t(latest ? 'routine-roll-back' : 'routine-go-back'), 'routine.rollback', {
        id: routine.id,
        revision: target?.id,
      });
      return { ...(await viewDifference(heading, before?.definition, after.definition)), choices: when(target, back) };
    },
  });

const rollBack = control({
  name: 'routine.rollback',
  who: 'member',
  input: revisionRef,
  async perform(args, session) {
    const { core, person } = session;
    const { routine, revision, after } = await open(session, args);
    const sameCode = after.version === routine.version;
    if (sameCode && JSON.stringify(after.settings) === JSON.stringify(routine.settings))
      throw new Refusal(t('patch-no-change'));
    await core.revisions.goBackTo(person.id, revision.id);
    const restored = await ownRoutine(session, routine.id);
    const card = await routineCard(session, await mend(core, restored));
    return { ...card, lines: [t('routine-went-back', { time: { time: revision.at } }), '', ...card.lines] };
  },
});

export const versionControls = (geocoder: Geocoder): Control[] => [list, show(geocoder), rollBack];
