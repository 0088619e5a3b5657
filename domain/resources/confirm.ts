import { z } from 'zod';
import {
  bullets,
  type Choice,
  choice,
  control,
  DAY,
  decisionKind,
  found,
  type Line,
  Refusal,
  type Session,
  sessionOf,
  t,
  type View,
  when,
} from '../core/index.ts';
import { same } from './fields.ts';
import { applyPatch, type Change, type Operation, operation, save, tryPatch } from './patch.ts';
import { changedPaths, valueAt, withValue } from './paths.ts';
import { cardOf, resourceNamed, type State } from './resource.ts';

const TOPIC = 'settings';

const linesOf = (changes: Change[]): Line[] =>
  changes.flatMap(({ heading, details }) => [{ title: heading }, ...bullets(details)]);

async function recorded(changes: Omit<Change, 'details'>[], { core, person }: Session, author: string): Promise<View> {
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

/** A yes applies the patch only if it would still change exactly what was shown. */
export const confirmation = decisionKind({
  kind: 'patch',
  approval: true,
  data: z.object({ operations: z.array(operation), author: z.string() }),
  async answered({ answer, data, card, scope }, core) {
    if (answer !== 'confirm') return undefined;
    const session = await sessionOf(core, scope);
    const changes = await applyPatch(data.operations, session);
    if (!same(linesOf(changes), card.lines)) throw new Refusal(t('patch-stale'));
    return recorded(changes, session, data.author);
  },
});

/** The way every change to a resource ends: it is validated, shown before and after, and waits for a yes. */
export async function propose(operations: Operation[], session: Session): Promise<void> {
  const { core, scope } = session;
  const changes = await tryPatch(operations, session);
  await core.decisions.open(confirmation, {
    scope: { personId: scope.personId, source: 'person', chatId: scope.shared ? undefined : scope.chatId },
    data: { operations, author: scope.source },
    expiresIn: DAY,
    card: {
      title: found(changes[0]).heading,
      lines: linesOf(changes),
      options: [
        { id: 'confirm', label: t('patch-confirm') },
        { id: 'cancel', label: t('cancel') },
      ],
    },
  });
}

/** Puts back only the fields that the revision changed, and only if nobody has changed them since. */
export const undo = control({
  name: 'resource.undo',
  who: 'guest',
  input: z.object({ revision: z.number() }),
  async perform({ revision }, session) {
    const { core, person } = session;
    found(await core.revisions.history(person.id, TOPIC).where({ id: revision }).first());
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
