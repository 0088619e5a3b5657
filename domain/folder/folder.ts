import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '../../db/database.ts';
import { lacksBinding, storageFault } from '../../db/faults.ts';
import { anySecret, checkPages, isBlank, reading } from '../../db/file.ts';
import { lock } from '../../db/lock.ts';
import { appliedTo, NewerDatabase, UpgradeFailed } from '../../db/migrate.ts';
import type { SecretRow } from '../../db/schema/house.ts';
import { explain, opens, Refusal, SECOND, t } from '../core/index.ts';

export const [DATABASE, KEY, LOCK, LOG] = ['retinue.db', 'vault.key', 'lock', 'retinue.log'];
/** It is there while a restore moves files, and so afterwards only if that was cut short. */
export const RESTORING = 'restore.moving';
/** Each holds the data unsealed while its command runs. */
export const [BACKUP_STAGE, RESTORE_STAGE] = ['backup.tmp', 'restore.tmp'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Long enough for a command that has the folder open to finish. */
const LOCK_WAIT = 3 * SECOND;

/** Takes the data folder for this process alone. Returns how to let go, or undefined if another has it. */
export function take(home: string): (() => void) | undefined {
  mkdirSync(home, { recursive: true });
  chmodSync(home, 0o700);
  return lock(join(home, LOCK), LOCK_WAIT);
}

/** Like `take`, for the one backup that can be made at a time. */
export const takeBackupTurn = (home: string): (() => void) | undefined => lock(join(home, 'backup.lock'), 0);

const discard = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Returns how to delete these paths. A signal that ends the process before then deletes them too. */
export function temporary(...paths: string[]): () => void {
  function clear(): void {
    for (const signal of SIGNALS) process.off(signal, end);
    paths.forEach(discard);
  }
  function end(signal: NodeJS.Signals): void {
    clear();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, end);
  return clear;
}

/** What a killed backup or restore left would outlive the erasing of someone's data. */
function clearStages(home: string): void {
  discard(join(home, RESTORE_STAGE));
  const unlock = existsSync(join(home, BACKUP_STAGE)) && takeBackupTurn(home);
  if (!unlock) return;
  discard(join(home, BACKUP_STAGE));
  unlock();
}

/** What went wrong with the data folder, as a Refusal where its person can mend it. */
export function refusalFor(error: unknown, home: string): unknown {
  if (lacksBinding(error)) return new Refusal(t('folder-no-binding'));
  if (error instanceof NewerDatabase) return new Refusal(t('cli-newer-data', { home }));
  if (error instanceof UpgradeFailed)
    return new Refusal(t('folder-upgrade-failed', { migration: error.migration, reason: error.message }));
  const { code, path = home } = Object(error);
  if (/^E(ACCES|PERM|ROFS|EXIST|NOTDIR|ISDIR)$/.test(code)) return new Refusal(t('folder-no-access', { path, code }));
  return storageFault(error) ? new Refusal(explain(error)) : error;
}

/** The key in force, if there is one yet. It refuses when there is a secret that it would not open. */
export function keyFor(home: string, given: string | undefined, secret: SecretRow | undefined): string | undefined {
  const file = join(home, KEY);
  const key = given || (existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined);
  if (key?.trim() === '') throw new Refusal(t('setup-blank-key'));
  if (secret && key === undefined) throw new Refusal(t('folder-key-missing', { file }));
  if (secret && key && !opens(key, secret)) throw new Refusal(t('vault-wrong-key'));
  return key;
}

function newKey(home: string): string {
  const [file, key] = [join(home, KEY), randomBytes(32).toString('base64')];
  writeFileSync(`${file}.new`, key, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return key;
}

/** Refuses a folder that would otherwise pass for a new house. The key is only ever written after the database. */
export function refuseRemains(home: string): void {
  if (existsSync(join(home, RESTORING))) throw new Refusal(t('folder-restore-unfinished'));
  const emptied = statSync(join(home, DATABASE), { throwIfNoEntry: false })?.size === 0;
  if (emptied && existsSync(join(home, KEY))) throw new Refusal(t('storage-damaged'));
}

export interface Folder {
  db: Database;
  vaultKey: string;
  release(): Promise<void>;
}

async function withDatabase<T>(home: string, use: (held: Omit<Folder, 'vaultKey'>) => T | Promise<T>): Promise<T> {
  let [unlock, db]: [(() => void)?, Database?] = [];
  const release = async (): Promise<void> => {
    await db?.close();
    unlock?.();
  };
  try {
    unlock = take(home);
    if (!unlock) throw new Refusal(t('cli-folder-busy', { home }));
    refuseRemains(home);
    db = new Database(join(home, DATABASE));
    clearStages(home);
    return await use({ db, release });
  } catch (error) {
    await release();
    throw refusalFor(error, home);
  }
}

/** Takes the data folder and opens its database, which is made or upgraded as needed. `given` is RETINUE_VAULT_KEY. */
export const openFolder = (home: string, given: string | undefined): Promise<Folder> =>
  withDatabase(home, (held) => ({ ...held, vaultKey: keyFor(home, given, anySecret(held.db.sqlite)) ?? newKey(home) }));

/** Refuses for all that `openFolder` would, and for damage anywhere in the database. It changes nothing. */
export function checkFolder(home: string, given: string | undefined): void {
  try {
    refuseRemains(home);
    if (!existsSync(join(home, DATABASE))) return;
    reading(join(home, DATABASE), (sqlite) => {
      checkPages(sqlite);
      appliedTo(sqlite);
      keyFor(home, given, anySecret(sqlite));
    });
  } catch (error) {
    throw refusalFor(error, home);
  }
}

/** Whether anything would be lost with the database. One that cannot be read may yet be mended, so it counts. */
export function holdsData(home: string): boolean {
  try {
    return existsSync(join(home, DATABASE)) && !reading(join(home, DATABASE), isBlank);
  } catch {
    return true;
  }
}

/** The way on when the key is lost for good: deletes the secrets, unless the key in force opens them. Returns how many. */
export const forgetSecrets = (home: string, given: string | undefined): Promise<number> =>
  withDatabase(home, async ({ db, release }) => {
    const secret = anySecret(db.sqlite);
    const key = keyFor(home, given, undefined);
    if (!secret || (key && opens(key, secret))) throw new Refusal(t('folder-secrets-fine'));
    return db.table('secrets').delete().finally(release);
  });
