import { z } from 'zod';
import { runKind, type Session, say, sessionOf } from '../core/index.ts';
import { propose } from './confirm.ts';
import type { Field } from './fields.ts';
import { type Operation, operation } from './patch.ts';
import { flatten } from './paths.ts';
import { resourceNamed } from './resource.ts';

/** The fields that an operation gives by name, each with that name. */
export async function lookupsIn(
  { resource, id, parent, set = {} }: Operation,
  session: Session,
): Promise<[Field, string][]> {
  const kind = resourceNamed(session.core, resource);
  const state = id === undefined ? {} : await kind.read(id, session);
  const fields = state ? (await kind.fields(state, session, { id, parent })).filter(({ lookedUp }) => lookedUp) : [];
  const given = new Map(
    flatten(
      set,
      fields.map(({ path }) => path),
    ),
  );
  return fields.flatMap((field): [Field, string][] => {
    const value = given.get(field.path);
    const name: unknown = Object(value).name ?? value;
    return typeof name === 'string' && name ? [[field, name]] : [];
  });
}

/** Proposes a model's patch once its names are looked up, which needs the network and so cannot be done in its turn. */
export const lookUp = runKind({
  kind: 'resource.lookup',
  lane: 'chat',
  transient: true,
  input: z.object({ operations: z.array(operation) }),
  async perform({ operations }, run) {
    const { core, scope } = run;
    const session = await sessionOf(core, scope);
    for (const each of operations) {
      const lookups = await lookupsIn(each, session);
      if (lookups.length === 0) continue;
      each.set = Object.fromEntries(
        flatten(
          each.set ?? {},
          lookups.map(([{ path }]) => path),
        ),
      );
      for (const [{ path, parse }, name] of lookups) each.set[path] = await parse?.(name);
    }
    run.atEnd(() => propose(operations, session));
  },
  failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
});
