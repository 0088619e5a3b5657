import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { Refusal, t } from '../core/index.ts';

/** The header is the format's name and number, a salt, and a check that tells a wrong passphrase from damage. */
const NAME = 'retinue backup ';
const FORMAT = `${NAME}1\n`;
const [SALT_BYTES, CHECK_BYTES, KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [16, 16, 32, 12, 16];
export const HEADER_BYTES = FORMAT.length + SALT_BYTES + CHECK_BYTES;
const PIECE_BYTES = 64 * 1024;
/** One of OWASP's settings for scrypt. It takes 64 MiB. */
const COST = { N: 2 ** 16, r: 8, p: 2, maxmem: 2 ** 27 };

type Bytes = AsyncIterable<Buffer>;

function derive(passphrase: string, salt: Buffer): { key: Buffer; check: Buffer } {
  const bytes = scryptSync(passphrase.trim().normalize(), salt, KEY_BYTES + CHECK_BYTES, COST);
  return { key: bytes.subarray(0, KEY_BYTES), check: bytes.subarray(KEY_BYTES) };
}

/** Pieces of `size`. Each nonce is the piece's number and whether it is the last, so none can be moved or cut off. */
async function* pieces(source: Bytes, size: number): AsyncGenerator<{ piece: Buffer; nonce: Buffer }> {
  let [held, number] = [Buffer.alloc(0), 0];
  const nonceFor = (last: boolean): Buffer => {
    const nonce = Buffer.alloc(NONCE_BYTES);
    nonce.writeUInt8(Number(last), nonce.writeUIntBE(number++, 0, 6));
    return nonce;
  };
  for await (const chunk of source) {
    for (held = Buffer.concat([held, chunk]); held.length > size; held = held.subarray(size))
      yield { piece: held.subarray(0, size), nonce: nonceFor(false) };
  }
  yield { piece: held, nonce: nonceFor(true) };
}

/** The header, then `source` in pieces under AES-256-GCM. */
export async function* seal(source: Bytes, passphrase: string): Bytes {
  const salt = randomBytes(SALT_BYTES);
  const { key, check } = derive(passphrase, salt);
  yield Buffer.concat([Buffer.from(FORMAT), salt, check]);
  for await (const { piece, nonce } of pieces(source, PIECE_BYTES)) {
    const cipher = createCipheriv('aes-256-gcm', key, nonce);
    yield Buffer.concat([cipher.update(piece), cipher.final(), cipher.getAuthTag()]);
  }
}

/** The key of the backup that has this header. */
export function keyOf(header: Buffer, passphrase: string): Buffer {
  const text = header.toString('latin1');
  if (!text.startsWith(NAME)) throw new Refusal(t('restore-not-backup'));
  if (header.length < HEADER_BYTES) throw new Refusal(t('restore-damaged'));
  if (!text.startsWith(FORMAT)) throw new Refusal(t('restore-newer'));
  const { key, check } = derive(passphrase, header.subarray(FORMAT.length, -CHECK_BYTES));
  if (!check.equals(header.subarray(-CHECK_BYTES))) throw new Refusal(t('restore-wrong-passphrase'));
  return key;
}

/** What follows the header, opened. No byte comes out before its piece has been verified. */
export async function* unseal(source: Bytes, key: Buffer): Bytes {
  for await (const { piece, nonce } of pieces(source, PIECE_BYTES + TAG_BYTES)) {
    const decipher = createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES });
    let plain: Buffer;
    try {
      decipher.setAuthTag(piece.subarray(-TAG_BYTES));
      plain = Buffer.concat([decipher.update(piece.subarray(0, -TAG_BYTES)), decipher.final()]);
    } catch {
      throw new Refusal(t('restore-damaged'));
    }
    yield plain;
  }
}
