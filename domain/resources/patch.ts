import { z } from 'zod';
import { bullets, found, type Line, Refusal, type Session, type Text, t, validate } from '../core/index.ts';
import { type Field, same, showValue } from './fields.ts';
import { changedPaths, flatten, valueAt, withValue } from './paths.ts';
import { type Resource, resourceNamed, type State } from './resource.ts';

/** Without an id it makes a new item. In `set`, null clears a field. */
export const operation = z.object({
  resource: z.string(),
  id: z.coerce.string().optional(),
  parent: z.coerce.string().optional(),
  set: z.record(z.string(), z.unknown()).optional(),
  remove: z.boolean().optional(),
});

export type Operation = z.infer<typeof operation>;

export interface Change {
  resource: string;
  id: string;
  before: State | null;
  after: State | null;
  heading: Text;
  /** What differs, and what the person should know about it. */
  details: Text[];
  final: boolean;
}

export const linesOf = (changes: Change[]): Line[] =>
  changes.flatMap(({ heading, details }) => [{ title: heading }, ...bullets(details)]);

/** A line for each field that differs, or for each that a new item has. */
export function differences(before: State | null, after: State, fields: Field[]): Text[] {
  const whole = fields.map(({ path }) => path);
  return changedPaths(before, after, whole).flatMap((path): Text[] => {
    const known = fields.find((candidate) => candidate.path === path);
    const [name, value] = [known?.label ?? path, showValue(valueAt(after, path), known)];
    if (before) return [t('patch-difference', { name, before: showValue(valueAt(before, path), known), after: value })];
    return same(valueAt(after, path), []) || valueAt(after, path) === '' ? [] : [t('field', { name, value })];
  });
}

/** Saves one item's new state if the viewer may, and says what that changed. */
export async function save(
  kind: Resource,
  id: string,
  before: State | null,
  after: State | null,
  session: Session,
  parent?: string,
): Promise<Change> {
  const state = found(after ?? before);
  const fields = await kind.fields(state, session, { id, parent });
  const changed = after ? differences(before, after, fields) : [];
  if (after && before && changed.length === 0) throw new Refusal(t('patch-no-change'));
  const title = await kind.title(state, id, session);
  const sentence = await kind.sentence?.(state, session, id);
  const warnings = (await kind.write(id, after, session)) ?? [];

  const final = !after && kind.removal === 'final';
  return {
    resource: kind.name,
    id,
    before,
    after,
    final,
    heading: t(before && after ? 'patch-change' : after ? 'patch-add' : 'patch-remove', { title }),
    details: [...(sentence ? [sentence] : []), ...changed, ...warnings, ...(final ? [t('patch-final')] : [])],
  };
}

async function perform({ resource, id, parent, set = {}, remove }: Operation, session: Session): Promise<Change> {
  const kind = resourceNamed(session.core, resource);
  const before = id === undefined ? null : found(await kind.read(id, session));
  const possible = id === undefined ? kind.create && !remove : !remove || kind.removal;
  if (!possible || !(await kind.mayEdit({ id, parent }, session))) throw new Refusal(t('patch-not-yours'));
  if (id !== undefined && remove) return save(kind, id, before, null, session);

  const whole = (await kind.fields(before ?? {}, session, { id, parent })).map(({ path }) => path);
  let draft: State = before ?? {};
  for (const [path, value] of flatten(set, whole)) {
    if (!Object.hasOwn(kind.schema.shape, path.split('.')[0] ?? ''))
      throw new Refusal(t('patch-unknown-field', { name: path }));
    draft = withValue(draft, path, value);
  }
  const after = validate(kind.schema, draft);
  return save(kind, id ?? found(await kind.create?.id(after, parent, session)), before, after, session, parent);
}

/** Performs operations in order, so that a later one can build on an earlier. All of them commit, or none. */
export function applyPatch(operations: Operation[], session: Session): Promise<Change[]> {
  return session.core.db.transaction(async () => {
    const changes: Change[] = [];
    for (const step of operations) changes.push(await perform(step, session));
    return changes;
  });
}

class Tried extends Error {
  constructor(readonly changes: Change[]) {
    super();
  }
}

/** What a patch would change, found by applying it and rolling back. */
export function tryPatch(operations: Operation[], session: Session): Promise<Change[]> {
  return session.core.db
    .transaction(async (): Promise<never> => {
      throw new Tried(await applyPatch(operations, session));
    })
    .catch((error: unknown) => {
      if (error instanceof Tried) return error.changes;
      throw error;
    });
}
