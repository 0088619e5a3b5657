import { z } from 'zod';
import {
  type AccountKind,
  control,
  found,
  personHolder,
  Refusal,
  type Session,
  say,
  type Text,
  t,
  validate,
} from '../core/index.ts';
import { accountFields, accountFrom, entries, type Field, settingFields } from './fields.ts';
import { type Holder, holdersOf, managed } from './holders.ts';

export const whose = z.object({ kind: z.string().trim().toLowerCase(), holder: z.string().optional() });

export interface AccountList {
  holder: Holder;
  /** Everyone whose accounts the viewer may manage. */
  holders: Holder[];
  accounts: { kind: string; name: Text; connected: boolean }[];
}

export interface AccountForm {
  holder: Holder;
  name: Text;
  steps: Text | undefined;
  connected: boolean;
  fields: Field[];
  /** Present when the account comes from a sign-in at its service. Only the owner is given the house's `settings`. */
  oauth?: { ready: boolean; redirectUri: string; settings: Field[] };
}

export const OAUTH_RETURN = '/oauth/callback';

const mayHave = ({ person }: Session, { holder, kinds }: Holder, { kind, ownerOnly }: AccountKind): boolean =>
  (kinds?.includes(kind) ?? true) && (!ownerOnly || (person.role === 'owner' && holder === personHolder(person.id)));

/** A kind of account and its holder, if the viewer may manage the two together. */
export async function reach(session: Session, args: z.output<typeof whose>): Promise<[AccountKind, Holder]> {
  const [kind, holder] = [session.core.accounts.kind(args.kind), await managed(session, args.holder)];
  return [found(mayHave(session, holder, kind) ? kind : undefined), holder];
}

const savedOf = async ({ core }: Session, { kind }: AccountKind, { holder }: Holder): Promise<object | undefined> =>
  (await core.vault.get(holder, kind)) as object | undefined;

/** Saves an account once its service has accepted it. */
export async function connect(
  session: Session,
  { kind, schema, check }: AccountKind,
  holder: Holder,
  details: unknown,
) {
  const { core, person } = session;
  const account = validate(schema, details);
  await check?.(account, { core, person });
  await core.db.transaction(async () => {
    // The check takes time, in which the person or the holder may have been removed.
    await managed({ ...session, person: await core.people.get(person.id) }, holder.holder);
    await core.accounts.save(holder.holder, kind, details);
  });
  return { ...say(t('connections-saved', { account: core.accounts.name(kind) })), data: { ok: true, kind } };
}

const list = control({
  name: 'connections.list',
  who: 'guest',
  input: whose.pick({ holder: true }),
  async perform(args, session) {
    const { registry, accounts, vault } = session.core;
    const holder = await managed(session, args.holder);
    const connected = await vault.names(holder.holder);
    const kinds = [...registry.accountKinds.values()].filter((kind) => mayHave(session, holder, kind));
    const data: AccountList = {
      holder,
      holders: await holdersOf(session),
      accounts: kinds.map(({ kind }) => ({ kind, name: accounts.name(kind), connected: connected.includes(kind) })),
    };
    return { lines: [], data };
  },
});

const form = control({
  name: 'connections.form',
  who: 'guest',
  input: whose,
  async perform(args, session) {
    const { core, person } = session;
    const [kind, holder] = await reach(session, args);
    const saved = await savedOf(session, kind, holder);
    const redirectUri = core.web.address(OAUTH_RETURN);
    const data: AccountForm = {
      holder,
      name: core.accounts.name(kind.kind),
      steps: core.named(`account-${kind.kind}-steps`, { redirect: redirectUri }),
      connected: saved !== undefined,
      fields: accountFields(core, kind, saved),
      oauth: kind.oauth && {
        redirectUri,
        ready: core.config.hasAll(kind.oauth.settings),
        settings: person.role === 'owner' ? settingFields(core, kind.oauth.settings) : [],
      },
    };
    return { lines: [], data };
  },
});

/** Takes what was typed into the form, or a whole `account` as a program gives it. */
const save = control({
  name: 'connections.save',
  who: 'guest',
  outside: true,
  input: whose.extend({ entries, account: z.record(z.string(), z.unknown()).optional() }),
  async perform({ entries, account, ...args }, session) {
    const [kind, holder] = await reach(session, args);
    const known = Object.keys(kind.schema.shape);
    // A mistyped name for the server would send the token to the default one.
    const unknown = Object.keys(account ?? {}).find((name) => !known.includes(name));
    if (unknown)
      throw new Refusal(t('connections-unknown-field', { name: unknown.slice(0, 16), known: { list: known } }));
    const details = account ?? accountFrom(session.core, kind, entries, await savedOf(session, kind, holder));
    return connect(session, kind, holder, details);
  },
});

const remove = control({
  name: 'connections.remove',
  who: 'guest',
  input: whose,
  async perform(args, session) {
    const [{ kind }, { holder }] = await reach(session, args);
    await session.core.accounts.remove(holder, kind);
    return say(t('connections-removed', { account: session.core.accounts.name(kind) }));
  },
});

export const accountControls = [list, form, save, remove];
