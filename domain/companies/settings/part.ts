import type { z } from 'zod';
import {
  type Core,
  fold,
  found,
  type Intent,
  Refusal,
  type Section,
  type Session,
  type Text,
  t,
} from '../../core/index.ts';
import { type Field, listOf, type Resource, recording, resource, type Where } from '../../resources/index.ts';
import { type Access, companiesOf, type Viewed, viewOf } from '../access.ts';
import { type Company, seatOf, tierKey, WHOLE } from '../company.ts';
import { describeException, type Exception, exceptionsIn } from '../exceptions.ts';
import type { CompanyFile, LISTS, Member, Tier } from '../format.ts';
import { to } from '../places.ts';
import { changeCompany, type Draft } from '../store.ts';

type Maybe<T> = T | Promise<T>;

/**
 * A resource whose items live inside a company. Its parent is the company's id, and an item's id is
 * `<company>/<key>`. Who may see and change it, and the company's own checks, are taken care of.
 */
export interface Part<Schema extends z.ZodObject>
  extends Pick<Resource<Schema>, 'name' | 'summary' | 'schema' | 'removal' | 'back'> {
  /** Where "Back" leads from its list. */
  up?(companyId: number): Intent;
  /** What changing it takes; `configure` when absent. */
  needs?: Access;
  keys(company: Company, session: Session): Maybe<string[]>;
  read(company: Company, key: string, session: Session): Maybe<z.output<Schema> | undefined>;
  /** Modifies the draft, or removes the item from it when `state` is null. Returns what the person should know. */
  write(draft: Draft, key: string, state: z.output<Schema> | null, at: Within): Maybe<Text[] | void>;
  /** The `fixed` fields say which item it is, and so can't be changed afterwards. */
  create?: { asks: string[]; fixed?: string[]; key(state: z.output<Schema>, company: Company): string };
  fields(at: Within & { key?: string }, state: Partial<z.output<Schema>>): Maybe<Field[]>;
  title(state: z.output<Schema>, at: Within & { key: string }): Maybe<Text>;
  sentence?(state: z.output<Schema>, at: Within): Text;
  card?(key: string, at: Within & Viewed): Maybe<Section>;
  listing?(at: Within): Section;
}

export type Within = Session & { company: Company };

export const itemId = ({ id }: Company, key: string): string => `${id}/${key}`;
export const companyIdIn = (id: string): number => Number.parseInt(id, 10);
export const keyIn = (id: string): string => id.slice(id.indexOf('/') + 1);

/** Someone with a single company need not say which. */
async function placeOf({ id, parent }: Where, session: Session): Promise<Viewed | undefined> {
  const named = id ?? parent;
  if (named !== undefined) return viewOf(session, companyIdIn(named) || 0);
  const [only, another] = await companiesOf(session);
  if (another) throw new Refusal(t('company-which'));
  return only && viewOf(session, only.id);
}

function newExceptions(core: Core, before: Company, after: Company): Text[] {
  const pair = ({ rule, against }: Exception): string => `${rule.id} ${against.id}`;
  const known = new Set(exceptionsIn(core, before).map(pair));
  const fresh = exceptionsIn(core, after).filter((exception) => !known.has(pair(exception)));
  return fresh.map((exception) => t('company-exception-new', { exception: describeException(exception) }));
}

export function part<Schema extends z.ZodObject>(definition: Part<Schema>): Resource {
  const { name, needs = 'configure', create, sentence, card, listing, keys, schema, removal, back, up } = definition;
  const at = async (where: Where, session: Session): Promise<Within & Viewed> => ({
    ...session,
    ...found(await placeOf(where, session)),
  });
  return resource({
    name,
    schema,
    removal,
    back: back ?? ((id) => listOf(name, String(companyIdIn(id)))),
    summary: `${definition.summary}\nIts parent is a company's id. A field names a department, role or member without the company's number: "ana" for 3/ana.`,
    async ids(session, parent) {
      const { company } = await at({ parent }, session);
      return (await keys(company, session)).map((key) => itemId(company, key));
    },
    async read(id, session) {
      const viewed = await placeOf({ id }, session);
      const key = keyIn(id);
      return viewed && id === itemId(viewed.company, key) ? definition.read(viewed.company, key, session) : undefined;
    },
    mayEdit: async (where, session) => (await placeOf(where, session))?.may(needs) ?? false,
    async write(id, state, session) {
      const within = await at({ id }, session);
      const { core, company } = within;
      if (state && create?.fixed && create.key(state, company) !== keyIn(id)) throw new Refusal(t('company-fixed'));
      const warnings: Text[] = [];
      const after = await changeCompany(core, company.id, async (draft) => {
        warnings.push(...((await definition.write(draft, keyIn(id), state, within)) ?? []));
      });
      return [...warnings, ...newExceptions(core, company, after)];
    },
    create: create && {
      asks: create.asks,
      async id(state, parent, session) {
        const { company } = await at({ parent }, session);
        const key = create.key(state, company);
        if (await definition.read(company, key, session)) throw new Refusal(t('company-exists'));
        return itemId(company, key);
      },
    },
    async fields(state, session, where) {
      const [within, key] = [await at(where, session), where.id && keyIn(where.id)];
      const exists = key && (await definition.read(within.company, key, session));
      const fields = await definition.fields({ ...within, key }, state);
      return fields.filter(({ path }) => !exists || !create?.fixed?.includes(path));
    },
    title: async (state, id, session) => definition.title(state, { ...(await at({ id }, session)), key: keyIn(id) }),
    sentence: sentence && (async (state, session, id) => sentence(state, await at({ id }, session))),
    card: card && (async (id, session) => card(keyIn(id), await at({ id }, session))),
    async listing(session, parent) {
      const within = await at({ parent }, session);
      const { lines, choices = [] } = listing?.(within) ?? {};
      return { lines, choices: up ? [...choices, to(t('back'), up(within.company.id))] : choices };
    },
  });
}

type List = (typeof LISTS)[number];

/** The fields of `item` that `schema` edits. */
export const picked = <Schema extends z.ZodObject>(
  schema: Schema,
  item: object | undefined,
): z.output<Schema> | undefined =>
  item && schema.parse(Object.fromEntries(Object.entries(item).filter(([key]) => key in schema.shape)));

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

/** Pauses or resumes a member or, without one, the company. The caller has checked who may. */
export async function pause(
  session: Session,
  company: Company,
  member: Member | undefined,
  paused: boolean,
): Promise<void> {
  const [name, id] = member ? ['company-member', itemId(company, member.id)] : ['company', String(company.id)];
  await recording(name, id, session, () =>
    changeCompany(session.core, company.id, (draft) => setPaused(draft, member ? seatOf(member) : WHOLE, paused)),
  );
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
