import { z } from 'zod';
import { fitted, type OwnTool, parametersOf, roomFor } from '../agent/index.ts';
import { asData, Refusal, type Session, sessionOf, t, validate } from '../core/index.ts';
import { propose } from './confirm.ts';
import { lookUp, lookupsIn } from './lookup.ts';
import { operation } from './patch.ts';
import { allResources, type Resource } from './resource.ts';

const MOST_ITEMS = 60;
const MOST_OPERATIONS = 40;

const HOW = `To change something, call again with edits: [{resource, id, set: {field: value}}]. Null clears a field; a list is replaced whole.
To add, leave out id (and give parent where there is one). To remove: {resource, id, remove: true}. The person is shown the change and confirms it.`;

async function describe(kind: Resource, parent: string | undefined, session: Session): Promise<string> {
  const { core } = session;
  const ids = await kind.ids(session, parent);
  const items = [];
  for (const id of ids.slice(0, MOST_ITEMS)) {
    const state = await kind.read(id, session);
    items.push({ id, title: state && core.english(await kind.title(state, id, session)), state });
  }
  const fields = await kind.fields(items[0]?.state ?? {}, session, { id: items[0]?.id, parent });
  const values = fields.flatMap(({ path, options }) => {
    const named = options?.map(({ value, label }) => {
      const name = core.english(label);
      return name.toLowerCase() === String(value).toLowerCase() || options.length > MOST_OPERATIONS
        ? value
        : { value, name };
    });
    return named && !named.every((option) => typeof Object(option).value === 'boolean') ? [[path, named]] : [];
  });
  return [
    `${kind.name}: ${kind.summary}`,
    `Schema: ${JSON.stringify(parametersOf(kind.schema))}`,
    `Values to choose from: ${asData(Object.fromEntries(values))}`,
    `Items (${ids.length}): ${asData(fitted(items, roomFor(core).characters))}`,
    HOW,
  ].join('\n');
}

const input = z.object({
  resource: z.string().optional(),
  parent: z.coerce.string().optional(),
  edits: z.array(z.looseObject({})).optional(),
});

/** "Say it": the model looks a resource up and proposes a typed patch. Only the person's yes applies it. */
export const settingsTool: OwnTool<typeof input> = {
  name: 'settings',
  description:
    'Read or change settings, standing rules ("never…", "ask before…"), people, routines and companies. Call with no arguments to list the resources, then with one to see it.',
  input,
  async perform({ resource, parent, edits }, { core, scope }) {
    if (scope.shared) throw new Refusal(t('patch-private'));
    const session = await sessionOf(core, scope);
    if (edits?.length) {
      const operations = validate(
        z.array(operation).max(MOST_OPERATIONS),
        edits.map((edit) => ({ resource, parent, ...edit })),
      );
      const lookups = await Promise.all(operations.map((each) => lookupsIn(each, session)));
      if (lookups.flat().length > 0) await core.runs.enqueue(lookUp, { scope, input: { operations } });
      else await propose(operations, session);
      return { told: 'Shown to the person for confirmation.', final: true };
    }
    const kind = allResources(core).find(({ name }) => name === resource);
    if (kind) return { told: await describe(kind, parent, session) };
    return {
      told: allResources(core)
        .map(({ name, summary }) => `${name}: ${summary.split('\n')[0]}`)
        .join('\n'),
    };
  },
};
