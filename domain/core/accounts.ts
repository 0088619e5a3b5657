import type { z } from 'zod';
import type { Risk } from './action.ts';
import type { Core } from './core.ts';
import { Refusal, validate } from './failure.ts';
import type { Person } from './people.ts';
import type { Chain } from './scope.ts';
import { type Text, t } from './text.ts';

/** A sign-in at the service's own site, by authorization code with PKCE (S256), in place of typed fields. */
export interface OAuth<Account> {
  /** The house's settings that it needs, such as a client id. The owner enters them once, on the same page. */
  settings: { name: string; secret?: boolean; optional?: boolean }[];
  /** Where the browser goes to sign in. */
  start(context: { core: Core; redirectUri: string; state: string; challenge: string }): string | Promise<string>;
  /** Exchanges the code that came back for the account, or throws a Failure. */
  finish(context: { core: Core; redirectUri: string; code: string; verifier: string }): Promise<Account>;
}

/**
 * A kind of outside account. People read its name as the message `account-<kind>`, how to get one as
 * `account-<kind>-steps`, and a field as `field-<kind>-<name>` or else `field-<name>`. Its form follows from `schema`.
 */
export interface AccountKind<Schema extends z.ZodObject = z.ZodObject> {
  kind: string;
  schema: Schema;
  /** The fields that are typed unseen and never shown again. */
  secrets: string[];
  /** Only the owner has one, as their own. Nobody else is shown it. */
  ownerOnly?: boolean;
  /** Tries the account against its service, and throws a Failure that says what is wrong. */
  check?(account: z.output<Schema>, context: { core: Core; person: Person }): Promise<void>;
  oauth?: OAuth<z.input<Schema>>;
}

export const accountKind = <Schema extends z.ZodObject>(definition: AccountKind<Schema>): AccountKind<Schema> =>
  definition;

export const personHolder = (personId: number): string => `person:${personId}`;

/** Undefined for a holder that is no person. */
export const personIdOf = (holder: string): number | undefined =>
  Number(/^person:(\d+)$/.exec(holder)?.[1]) || undefined;

export class MissingAccount extends Refusal {
  constructor(
    readonly kind: string,
    name: Text,
  ) {
    super(t('account-missing', { account: name }));
  }
}

/** Outside accounts: at most one of each kind for a holder, kept in the vault. */
export class Accounts {
  constructor(private readonly core: Core) {}

  name(kind: string): Text {
    return this.core.named(`account-${kind}`) ?? kind;
  }

  kind(kind: string): AccountKind {
    const { accountKinds } = this.core.registry;
    const definition = accountKinds.get(kind);
    if (!definition) throw new Refusal(t('account-unknown', { kind, kinds: { list: [...accountKinds.keys()] } }));
    return definition;
  }

  async save(holder: string, kind: string, details: unknown): Promise<void> {
    await this.core.vault.set(holder, kind, validate(this.kind(kind).schema, details));
    await this.core.emit('account.changed', { holder, kind });
  }

  async remove(holder: string, kind: string): Promise<void> {
    await this.core.vault.delete(holder, kind);
    await this.core.emit('account.changed', { holder, kind });
  }

  /** The kinds that a chain can reach. */
  async connected({ keyrings }: Chain): Promise<Set<string>> {
    const kinds = new Set<string>();
    for (const { holder, access } of keyrings) {
      for (const kind of await this.core.vault.names(holder)) if (!access || access[kind]) kinds.add(kind);
    }
    return kinds;
  }

  /** The most specific account of the chain that allows an action of this risk. */
  async resolve({ keyrings }: Chain, kind: string, risk: Risk): Promise<{ holder: string; account: unknown }> {
    for (const { holder, access } of keyrings) {
      if (access && access[kind] !== 'act' && !(access[kind] === 'read' && risk === 'read')) continue;
      const account = await this.core.vault.get(holder, kind);
      if (account) return { holder, account };
    }
    throw new MissingAccount(kind, this.name(kind));
  }
}
