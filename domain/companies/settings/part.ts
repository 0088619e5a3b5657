import type { z } from 'zod';
import { type Core, found, type Intent, Refusal, type Section, type Session, type Text, t } from '../../core/index.ts';
import { type Field, listOf, type Resource, resource, type Where } from '../../resources/index.ts';
import { type Access, companiesOf, type Viewed, viewOf } from '../access.ts';
import type { Company } from '../company.ts';
import { describeException, type Exception, exceptionsIn } from '../exceptions.ts';
import { to } from '../places.ts';
import { changeCompany, type Draft } from '../store.ts';

type Maybe<T> = T | Promise<T>;

/**
 * A resource whose items live inside a company. Its parent is the company's id, and an item's id is
 * `<company>/<key>`. Who may see and change it, and the company's own checks, are taken care of.
 */
interface Part<Schema extends z.ZodObject>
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

type Within = Session & { company: Company };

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
