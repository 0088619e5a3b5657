import { z } from 'zod';
import {
  bullets,
  type Choice,
  choice,
  clip,
  control,
  dotted,
  found,
  oneLine,
  paged,
  pageNumber,
  Refusal,
  type Revision,
  revisionTitle,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { same } from './fields.ts';
import { type Change, differences, linesOf, save } from './patch.ts';
import { changedPaths, valueAt, withValue } from './paths.ts';
import { cardOf, resourceNamed, type State } from './resource.ts';

const TOPIC = 'settings';
const LONGEST_ENTRY = 120;

/** Puts saved changes in the person's history, and says so. */
export async function recorded(
  changes: Omit<Change, 'details'>[],
  { core, person }: Session,
  author: string,
): Promise<View> {
  const label = { list: changes.map(({ heading }) => heading) };
  const edits = changes.map(({ resource, id, before, after }) => ({ entity: resource, entityId: id, before, after }));
  const revision = await core.revisions.record({ personId: person.id, topic: TOPIC, label, author }, edits);
  const kept = changes.findLast(({ after }) => after);
  return {
    lines: [t(kept ? 'patch-saved' : 'patch-removed')],
    choices: [
      ...when(!changes.some(({ final }) => final), choice(t('undo'), 'resource.undo', { revision })),
      ...(kept ? [{ label: t('patch-open'), ...cardOf(kept.resource, kept.id) }] : []),
    ],
  };
}

/** Puts in the history, and so within reach of undo, a change to one item that is too small to wait for a yes. */
export function recording(
  resource: string,
  id: string,
  session: Session,
  change: () => Promise<unknown>,
): Promise<Choice[]> {
  const kind = resourceNamed(session.core, resource);
  return session.core.db.transaction(async () => {
    const before = found(await kind.read(id, session));
    await change();
    const after = found(await kind.read(id, session));
    if (same(before, after)) return [];
    const heading = t('patch-change', { title: await kind.title(after, id, session) });
    const edit = { resource, id, before, after, heading, final: false };
    return (await recorded([edit], session, session.scope.source)).choices ?? [];
  });
}

const ref = z.object({ revision: z.number() });

const ownRevision = async ({ core, person }: Session, id: number): Promise<Revision> =>
  found(await core.revisions.history(person.id, TOPIC).where({ id }).first());

/** What a revision changed, leaving out any item that is gone or no longer the viewer's to see. */
async function detailsOf(revision: Revision, session: Session): Promise<Text[]> {
  const details: Text[] = [];
  for (const { entity, entityId: id, before, after } of await session.core.revisions.edits(revision.id)) {
    const kind = resourceNamed(session.core, entity);
    if (!after || !(await kind.read(id, session))) continue;
    const fields = await kind.fields(after as State, session, { id });
    details.push(...differences(before as State | null, after as State, fields));
  }
  return details;
}

const list = control({
  name: 'resource.history',
  who: 'guest',
  input: z.object({ page: pageNumber }),
  async perform({ page }, session) {
    const { core, person } = session;
    const { rows, more } = await paged(core.revisions.history(person.id, TOPIC), page, { control: 'resource.history' });
    const choices: Choice[] = [];
    for (const revision of rows) {
      const [first] = await detailsOf(revision, session);
      const label = core.translator.translate(dotted(revisionTitle(revision), first), person);
      choices.push(choice(clip(oneLine(label), LONGEST_ENTRY), 'resource.revision', { revision: revision.id }));
    }
    return {
      lines: [{ title: t('patch-history') }, ...when(rows.length === 0, t('resource-empty'))],
      choices: [...choices, ...more],
    };
  },
});

const show = control({
  name: 'resource.revision',
  who: 'guest',
  input: ref,
  async perform(args, session) {
    const revision = await ownRevision(session, args.revision);
    return {
      lines: [{ title: revisionTitle(revision) }, ...bullets(await detailsOf(revision, session))],
      choices: [choice(t('undo'), 'resource.undo', args), choice(t('back'), 'resource.history')],
    };
  },
});

/** Puts back only the fields that the revision changed, and only if nobody has changed them since. */
const undo = control({
  name: 'resource.undo',
  who: 'guest',
  input: ref,
  async perform({ revision }, session) {
    const { core } = session;
    await ownRevision(session, revision);
    const changes: Change[] = [];
    for (const edit of (await core.revisions.edits(revision)).toReversed()) {
      const [kind, id] = [resourceNamed(core, edit.entity), edit.entityId];
      const [before, after] = [edit.before as State | null, edit.after as State | null];
      const now = (await kind.read(id, session)) ?? null;
      const paths = changedPaths(before, after, []);
      const untouched = !now === !after && paths.every((path) => same(valueAt(now, path), valueAt(after, path)));
      if (!untouched || (!after && kind.removal === 'final')) throw new Refusal(t('undo-impossible'));
      if (!(await kind.mayEdit({ id }, session))) throw new Refusal(t('patch-not-yours'));
      const keys = new Set(paths.map((path) => path.split('.')[0] ?? ''));
      const restored =
        before && now ? [...keys].reduce((state, key) => withValue(state, key, before[key]), now) : before;
      changes.push(await save(kind, id, now, restored, session));
    }
    await recorded(changes, session, 'person');
    return { lines: [t('patch-undone'), ...linesOf(changes)] };
  },
});

export const historyControls = [list, show, undo];
