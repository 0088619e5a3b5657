import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import type { SecretRow } from '../../db/schema/house.ts';
import { Refusal } from './failure.ts';
import { t } from './text.ts';

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

const keyFrom = (masterKey: string): Buffer => Buffer.from(hkdfSync('sha256', masterKey, '', 'retinue vault', 32));

function unseal(key: Buffer, { holder, name, sealed }: SecretRow): string | undefined {
  const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, NONCE_BYTES))
    .setAAD(Buffer.from(`${holder}\n${name}`))
    .setAuthTag(sealed.subarray(-TAG_BYTES));
  const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
  try {
    return Buffer.concat([plain, decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

export const opens = (masterKey: string, secret: SecretRow): boolean =>
  unseal(keyFrom(masterKey), secret) !== undefined;

/**
 * Secrets at rest, as JSON under AES-256-GCM. Each is bound to its holder (`house`, `person:3`…) and its name,
 * so a row copied to another holder does not open.
 */
export class Vault {
  readonly #key: Buffer;

  constructor(
    private readonly db: Database,
    masterKey: string,
  ) {
    this.#key = keyFrom(masterKey);
  }

  async get(holder: string, name: string): Promise<unknown> {
    const row = await this.#rows().where({ holder, name }).first();
    return row && this.#open(row);
  }

  async all(holder: string): Promise<Record<string, unknown>> {
    return Object.fromEntries((await this.#rows().where({ holder })).map((row) => [row.name, this.#open(row)]));
  }

  names(holder: string): Promise<string[]> {
    return this.#rows().where({ holder }).pluck('name');
  }

  async set(holder: string, name: string, value: unknown): Promise<void> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#key, nonce).setAAD(Buffer.from(`${holder}\n${name}`));
    const sealed = Buffer.concat([nonce, cipher.update(JSON.stringify(value)), cipher.final(), cipher.getAuthTag()]);
    await this.#rows().insert({ holder, name, sealed }).onConflict(['holder', 'name']).merge();
  }

  /** Deletes one secret, or all of a holder's. */
  async delete(holder: string, name?: string): Promise<void> {
    await this.#rows()
      .where(name === undefined ? { holder } : { holder, name })
      .delete();
  }

  #rows() {
    return this.db.table<SecretRow>('secrets');
  }

  #open(row: SecretRow): unknown {
    const plain = unseal(this.#key, row);
    if (plain === undefined) throw new Refusal(t('vault-wrong-key'));
    return JSON.parse(plain);
  }
}
