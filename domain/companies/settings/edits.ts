/** What settings read from a company's file, and do to a draft of it. */
import type { z } from 'zod';
import { fold, found, type Text, t } from '../../core/index.ts';
import { tierKey } from '../company.ts';
import type { CompanyFile, LISTS, Tier } from '../format.ts';
import type { Draft } from '../store.ts';

type List = (typeof LISTS)[number];

/** The fields of `item` that `schema` edits. */
export const picked = <Schema extends z.ZodObject>(
  schema: Schema,
  item: object | undefined,
): z.output<Schema> | undefined =>
  item && schema.parse(Object.fromEntries(Object.entries(item).filter(([key]) => key in schema.shape)));

/** The same for one item of a list. */
export const pickedFrom = <Schema extends z.ZodObject>(
  file: CompanyFile,
  list: List,
  id: string,
  schema: Schema,
): z.output<Schema> | undefined =>
  picked(
    schema,
    file[list].find((item) => item.id === id),
  );

/** Sets the fields that `schema` edits, clears those that `state` lacks, and leaves the rest of `item` alone. */
export function overwrite(item: Record<string, unknown>, schema: z.ZodObject, state: Record<string, unknown>): void {
  for (const key of Object.keys(schema.shape)) {
    if (state[key] === undefined) delete item[key];
    else item[key] = state[key];
  }
}

/** Adds, changes or removes one item of a list. The draft is checked afterwards. */
export function put(file: CompanyFile, list: List, id: string, schema: z.ZodObject, state: object | null): void {
  const items: { id: string }[] = file[list];
  if (!items.some((item) => item.id === id)) items.push({ id });
  const at = items.findIndex((item) => item.id === id);
  if (state) overwrite(found(items[at]), schema, { ...state });
  else items.splice(at, 1);
}

/** A free id in `items`, made from a name. */
export function freshId(name: string, items: { id: string }[]): string {
  const base = (fold(name).match(/[a-z0-9]+/g) ?? ['item']).join('-').slice(0, 34);
  const taken = new Set(items.map(({ id }) => id));
  let id = base;
  for (let count = 2; taken.has(id); count++) id = `${base}-${count}`;
  return id;
}

export function setPaused({ local }: Draft, tier: Tier, paused: boolean | undefined): void {
  local.paused = [...local.paused.filter((key) => key !== tierKey(tier)), ...(paused ? [tierKey(tier)] : [])];
}

/** Removes the context and rules that were only for `tier`, and says which. */
export function dropScoped({ file }: Draft, tier: Tier): Text[] {
  const others = (item: Tier): boolean => tierKey(item) !== tierKey(tier);
  const names = [
    ...file.contexts.flatMap((context) => (others(context) ? [] : context.title)),
    ...file.rules.flatMap((rule) => (others(rule) ? [] : (rule.text ?? rule.id))),
  ];
  file.contexts = file.contexts.filter(others);
  file.rules = file.rules.filter(others);
  return names.map((name) => t('company-goes-too', { name }));
}
