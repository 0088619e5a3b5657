import { z } from 'zod';
import {
  CANCEL,
  choice,
  control,
  found,
  paged,
  pageNumber,
  Refusal,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { propose } from './confirm.ts';
import { type Field, optionNamed, same, showValue } from './fields.ts';
import { valueAt, withValue } from './paths.ts';
import { type Resource, resourceNamed, type State } from './resource.ts';

/** A form's progress travels in the arguments of its stored choices, so it survives a restart. */
const form = z.object({
  resource: z.string(),
  id: z.string().optional(),
  parent: z.string().optional(),
  /** The answers so far for a new item, by path. */
  answers: z.record(z.string(), z.unknown()).default({}),
});

type Form = z.infer<typeof form>;

async function open(
  { resource, id, parent, answers }: Form,
  session: Session,
): Promise<{ kind: Resource; state: State; fields: Field[] }> {
  const kind = resourceNamed(session.core, resource);
  const saved = id === undefined ? {} : found(await kind.read(id, session));
  if (!(await kind.mayEdit({ id, parent }, session))) throw new Refusal(t('patch-not-yours'));
  const state = Object.entries(answers).reduce<State>((draft, [path, value]) => withValue(draft, path, value), saved);
  return { kind, state, fields: await kind.fields(state, session, { id, parent }) };
}

async function ask(field: Field, value: unknown, progress: Form, page = 0): Promise<View> {
  const { path, label, hint, many, unset } = field;
  const args = { ...progress, path };
  const picked = many && Array.isArray(value) ? value : [];
  // An option that reads the same as no value would be the same button twice.
  const offered = (field.options ?? []).filter((option) => many || !same(option.label, unset));
  const { rows, more } = await paged(offered, page, {
    control: 'resource.field',
    args: { ...args, ...(many && { picked }) },
  });
  const options = rows.map((option) => {
    if (!many) return choice(option.label, 'resource.set', { ...args, value: option.value });
    const others = picked.filter((item) => !same(item, option.value));
    const isOn = others.length < picked.length;
    const toggled = { ...args, page, picked: isOn ? others : [...picked, option.value] };
    return choice({ join: [isOn ? '☑' : '☐', option.label], with: ' ' }, 'resource.field', toggled);
  });
  return {
    lines: [
      { title: label },
      ...when(progress.id !== undefined || picked.length > 0, t('field-now', { value: showValue(value, field) })),
      ...when(hint, hint ?? ''),
      ...when(field.parse && !hint, t(progress.id === undefined ? 'field-type-first' : 'field-type')),
    ],
    choices: [
      ...options,
      ...more,
      ...when(many, choice(t('field-done'), 'resource.set', { ...args, value: picked })),
      ...when(unset && !many, choice(unset ?? '', 'resource.set', { ...args, value: null })),
      CANCEL,
    ],
    awaits: field.parse && { control: 'resource.type', args, field: 'typed' },
  };
}

/** With one more answer, asks for what a new item still lacks, or else proposes the change. */
async function answer(progress: Form, session: Session): Promise<View | undefined> {
  const { resource, id, parent, answers } = progress;
  const { kind, fields } = await open(progress, session);
  const asks = id === undefined ? (kind.create?.asks ?? []) : [];
  const [next] = asks.flatMap((path) => (path in answers ? [] : (fields.find((field) => field.path === path) ?? [])));
  if (next) return ask(next, undefined, progress);
  await propose([{ resource, id, parent, set: answers }], session);
  return undefined;
}

const withAnswer = (progress: Form, path: string, value: unknown): Form => ({
  ...progress,
  answers: { ...progress.answers, [path]: value },
});

export const askField = control({
  name: 'resource.field',
  who: 'guest',
  input: form.extend({ path: z.string(), picked: z.array(z.unknown()).optional(), page: pageNumber }),
  async perform({ path, picked, page, ...progress }, session) {
    const { state, fields } = await open(progress, session);
    return ask(found(fields.find((field) => field.path === path)), picked ?? valueAt(state, path), progress, page);
  },
});

/** Without a path, it starts the form for a new item. */
export const setField = control({
  name: 'resource.set',
  who: 'guest',
  input: form.extend({ path: z.string().optional(), value: z.unknown().optional() }),
  perform: ({ path, value, ...progress }, session) =>
    answer(path ? withAnswer(progress, path, value) : progress, session),
});

export const typeField = control({
  name: 'resource.type',
  who: 'guest',
  outside: true,
  input: form.extend({ path: z.string(), typed: z.string() }),
  async perform({ path, typed, ...progress }, session) {
    const { fields } = await open(progress, session);
    const field = found(fields.find((candidate) => candidate.path === path));
    const words = (text: Text): string => session.core.translator.translate(text, session.person);
    const option = field.many ? undefined : optionNamed(typed, field, words);
    return answer(withAnswer(progress, path, option ? option.value : await field.parse?.(typed)), session);
  },
});
