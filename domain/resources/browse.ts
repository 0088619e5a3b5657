import { z } from 'zod';
import {
  type Choice,
  choice,
  clip,
  control,
  found,
  oneLine,
  paged,
  pageNumber,
  type Session,
  t,
  type View,
  when,
} from '../core/index.ts';
import { propose } from './confirm.ts';
import { showValue } from './fields.ts';
import { valueAt } from './paths.ts';
import { cardOf, listOf, resourceNamed } from './resource.ts';

/** A card is for finding a field. Its whole value is shown when it is opened. */
const LONGEST_PREVIEW = 200;

export async function listView(session: Session, resource: string, parent?: string, page = 0): Promise<View> {
  const { core } = session;
  const kind = resourceNamed(core, resource);
  const { rows, more } = await paged(await kind.ids(session, parent), page, listOf(resource, parent));
  const items: Choice[] = [];
  for (const id of rows)
    items.push({ label: await kind.title(found(await kind.read(id, session)), id, session), ...cardOf(resource, id) });
  const { lines = [], choices = [] } = (await kind.listing?.(session, parent)) ?? {};
  const mayAdd = kind.create && (await kind.mayEdit({ parent }, session));
  const add = choice(core.named(`resource-${resource}-add`) ?? t('resource-add'), 'resource.set', { resource, parent });
  return {
    lines: [
      { title: core.named(`resource-${resource}`) ?? resource },
      ...when(rows.length === 0, t('resource-empty')),
      ...lines,
    ],
    choices: [...items, ...more, ...when(mayAdd, add), ...choices],
  };
}

export async function cardView(session: Session, resource: string, id: string): Promise<View> {
  const { core, person } = session;
  const kind = resourceNamed(core, resource);
  const state = found(await kind.read(id, session));
  const fields = await kind.fields(state, session, { id });
  const editable = await kind.mayEdit({ id }, session);
  const sentence = await kind.sentence?.(state, session, id);
  const { lines = [], choices = [] } = (await kind.card?.(id, session)) ?? {};
  const values = fields.map((field) => {
    const value = core.translator.translate(showValue(valueAt(state, field.path), field), person);
    return t('field', { name: field.label, value: clip(oneLine(value), LONGEST_PREVIEW) });
  });
  return {
    lines: [{ title: await kind.title(state, id, session) }, ...(sentence ? [sentence] : []), ...values, ...lines],
    choices: [
      ...when(editable, ...fields.map(({ label, path }) => choice(label, 'resource.field', { resource, id, path }))),
      ...choices,
      ...when(editable && kind.removal, choice(t('resource-remove'), 'resource.remove', { resource, id })),
      ...(kind.back ? [{ label: t('back'), ...kind.back(id) }] : []),
    ],
  };
}

const item = z.object({ resource: z.string(), id: z.string() });

export const list = control({
  name: 'resource.list',
  who: 'guest',
  reads: true,
  input: z.object({ resource: z.string(), parent: z.string().optional(), page: pageNumber }),
  perform: ({ resource, parent, page }, session) => listView(session, resource, parent, page),
});

export const show = control({
  name: 'resource.show',
  who: 'guest',
  reads: true,
  input: item,
  perform: ({ resource, id }, session) => cardView(session, resource, id),
});

export const remove = control({
  name: 'resource.remove',
  who: 'guest',
  input: item,
  perform: async (target, session) => void (await propose([{ ...target, remove: true }], session)),
});
