import { z } from 'zod';
import { type AccountKind, type ChannelKind, type Core, Refusal, type Text, t } from '../core/index.ts';

/** One entry of a form, on the page or the terminal. It never carries a secret's value. */
export interface Field {
  name: string;
  label: Text;
  type: 'text' | 'number' | 'boolean' | 'lines';
  options?: string[] | undefined;
  secret: boolean;
  optional: boolean;
  /** What it holds now or by default. */
  value?: string | undefined;
  /** A secret is stored, and stays if nothing is entered. */
  saved: boolean;
  /** The environment sets it, so it cannot be changed here. */
  fixed?: boolean;
}

/** What was typed, by field. */
export const entries = z.record(z.string(), z.string().max(20_000)).default({});
type Entries = z.output<typeof entries>;

type Setting = ChannelKind['settings'][number];

/** What an OAuth sign-in yields, and nobody types. */
const GRANT = 'refresh_token';
const ADDRESS = /host|url|root|server/i;
const MASK = /^[*•●·]+$/;
const TYPES: Record<string, Field['type']> = {
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  array: 'lines',
};

const textOf = (value: unknown): string | undefined =>
  Array.isArray(value) ? value.join('\n') : value === undefined || value === null ? undefined : String(value);

/** The form of a kind of account, from its schema. It is empty for one that only an OAuth sign-in can give. */
export function accountFields(core: Core, { kind, schema, secrets, oauth }: AccountKind, saved: object = {}): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const typed = Object.entries(properties).filter(([name]) => !oauth || name !== GRANT);
  if (oauth && !typed.some(([name]) => secrets.includes(name))) return [];
  return typed.map(([name, property]) => {
    const { type, enum: options, default: usual } = Object(property);
    const [secret, now] = [secrets.includes(name), Object(saved)[name]];
    return {
      name,
      label: core.named(`field-${kind}-${name}`) ?? core.named(`field-${name}`) ?? name,
      type: TYPES[type] ?? 'text',
      options,
      secret,
      optional: !required.includes(name),
      value: secret ? undefined : textOf(now ?? usual),
      saved: secret && now !== undefined,
    };
  });
}

/** The form of some of the house's settings. People read each as the message `field-<NAME>`, if there is one. */
export const settingFields = (core: Core, settings: Setting[]): Field[] =>
  settings.map(({ name, secret = false, optional = false }) => ({
    name,
    label: core.named(`field-${name}`) ?? name,
    type: 'text',
    secret,
    optional,
    value: secret ? undefined : core.config.get(name),
    saved: secret && core.config.get(name) !== undefined,
    fixed: core.config.fromEnvironment(name),
  }));

/**
 * What a filled form sets, as text. An empty or masked secret keeps the saved one, unless the server's address
 * changed: sending a saved secret to a new address would be a way to read it.
 */
function filled(fields: Field[], entered: Entries, saved: (name: string) => unknown): Entries {
  const open = fields.filter(({ fixed }) => !fixed);
  const typed = ({ name, value }: Field): string => (entered[name] ?? value ?? '').trim();
  const moved = open.some((field) => !field.secret && ADDRESS.test(field.name) && typed(field) !== (field.value ?? ''));
  const settle = (field: Field): string => {
    const blank = field.secret && (!typed(field) || MASK.test(typed(field)));
    const value = blank ? (!moved && textOf(saved(field.name))) || '' : typed(field);
    if (value || field.optional) return value;
    throw new Refusal(t(field.saved ? 'connections-secret-again' : 'connections-required', { field: field.label }));
  };
  return Object.fromEntries(open.map((field) => [field.name, settle(field)]));
}

/** The changes that a filled form makes to the house's settings. An empty value removes one. */
export const settingChanges = (core: Core, settings: Setting[], entered: Entries): Entries =>
  filled(settingFields(core, settings), entered, (name) => core.config.get(name));

const READERS: Record<Field['type'], (text: string) => unknown> = {
  text: String,
  number: Number,
  boolean: (text) => text === 'true',
  lines: (text) => text.split(/\s*\n\s*/),
};

/** The account that a filled form describes, not yet validated. */
export function accountFrom(core: Core, kind: AccountKind, entered: Entries, saved: object = {}): object {
  const fields = accountFields(core, kind, saved);
  const texts = filled(fields, entered, (name) => Object(saved)[name]);
  return Object.fromEntries(
    fields.flatMap(({ name, type }) => (texts[name] ? [[name, READERS[type](texts[name])]] : [])),
  );
}
