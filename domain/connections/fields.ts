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

const WEB_ADDRESS = /^https?:\/\/\S+$/i;

const typedIn = (entered: Entries, { name, value }: Field): string => (entered[name] ?? value ?? '').trim();
const changedIn = (entered: Entries, field: Field): boolean =>
  !field.secret && !field.fixed && typedIn(entered, field) !== (field.value ?? '');

/** What a filled form sets, as text. A secret that is left empty or masked is whatever `kept` gives. */
function filled(fields: Field[], entered: Entries, kept: (field: Field) => unknown): Entries {
  const settle = (field: Field): string => {
    const typed = typedIn(entered, field);
    const value = field.secret && (!typed || MASK.test(typed)) ? (textOf(kept(field)) ?? '') : typed;
    return value || field.optional ? value : askAgain(field);
  };
  return Object.fromEntries(fields.filter(({ fixed }) => !fixed).map((field) => [field.name, settle(field)]));
}

function askAgain({ saved, label }: Field): never {
  throw new Refusal(t(saved ? 'connections-secret-again' : 'connections-required', { field: label }));
}

/**
 * The changes that a filled form makes to the house's settings. An empty value removes one. A saved secret does not
 * follow a server to a new address, since that would be a way to read it.
 */
export function settingChanges(core: Core, settings: Setting[], entered: Entries): Entries {
  const fields = settingFields(core, settings);
  const moved = fields.filter((field) => /_(URL|ROOT)$/.test(field.name) && changedIn(entered, field));
  const typed = moved.map((field) => typedIn(entered, field)).find((address) => address && !WEB_ADDRESS.test(address));
  if (typed) throw new Refusal(t('connections-not-address', { typed }));
  return filled(fields, entered, ({ name }) => (moved.length > 0 ? undefined : core.config.get(name)));
}

const READERS: Record<Field['type'], (text: string) => unknown> = {
  text: String,
  number: Number,
  boolean: (text) => text === 'true',
  lines: (text) => text.split(/\s*\n\s*/),
};

/** The account that a filled form describes, not yet validated. Any text may name a server, as a mail address does. */
export function accountFrom(core: Core, kind: AccountKind, entered: Entries, saved: object = {}): object {
  const fields = accountFields(core, kind, saved);
  const moved = fields.some((field) => /text|lines/.test(field.type) && changedIn(entered, field));
  const texts = filled(fields, entered, (field) =>
    moved && field.saved ? askAgain(field) : Object(saved)[field.name],
  );
  return Object.fromEntries(
    fields.flatMap(({ name, type }) => (texts[name] ? [[name, READERS[type](texts[name])]] : [])),
  );
}
