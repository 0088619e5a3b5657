import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { anySecret, checkPages, reading, snapshot } from '../../db/file.ts';
import { Refusal, t } from '../core/index.ts';
import {
  DATABASE,
  KEY,
  keyFor,
  refusalFor,
  refuseRemains,
  BACKUP_STAGE as STAGE,
  takeBackupTurn,
  temporary,
} from './folder.ts';
import { seal } from './seal.ts';

const PIECES_A_FLUSH = 64;

/**
 * What is not copied from the top of the data folder: the database and key, which come from the stage; locks and logs;
 * what backups and restores leave; checkouts, which change all the time and are made anew; and the files sent to the
 * terminal, where an export would outlive the erasing of its data.
 */
const LEFT_OUT =
  /^(retinue\.(db|log).*|vault\.key.*|(backup\.)?lock(-journal)?|control\.sock|backup\.tmp|restore\..*|before-restore-.*|coding|downloads|lost\+found)$/;

/** A copy of a profile that a browser has open would not work. */
const BROWSER_PROFILES = /^(\.\/)?media\/[^/]+\/browser$/;

export interface BackupRequest {
  home: string;
  /** A whole path. */
  file: string;
  passphrase: string;
  /** RETINUE_VAULT_KEY. */
  vaultKey: string | undefined;
}

/** Puts the database as it is at one moment, checked, beside the key that opens its secrets. */
async function stage({ home, vaultKey }: BackupRequest): Promise<void> {
  const copy = join(home, STAGE, DATABASE);
  await rm(dirname(copy), { recursive: true, force: true });
  await mkdir(dirname(copy), { mode: 0o700 });
  // The copy is soon deleted, and forcing it to the disk would hold up the service's commits.
  reading(join(home, DATABASE), (sqlite) => snapshot(sqlite.exec('PRAGMA synchronous = OFF'), copy));
  reading(copy, checkPages);
  const key = keyFor(home, vaultKey, reading(copy, anySecret));
  if (key) await writeFile(join(home, STAGE, KEY), key, { mode: 0o600 });
}

/** It goes to the disk a little at a time, since the service's commits would wait behind one large flush. */
async function save(path: string, pieces: AsyncIterable<Buffer>): Promise<void> {
  const file = await open(path, 'w', 0o600);
  try {
    let count = 0;
    for await (const piece of pieces) {
      await file.writeFile(piece);
      if (++count % PIECES_A_FLUSH === 0) await file.datasync();
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

async function write({ home, file, passphrase }: BackupRequest, partial: string): Promise<void> {
  const { create } = await import('tar');
  const staged = (await readdir(join(home, STAGE))).map((name) => `${STAGE}/${name}`);
  const kept = (await readdir(home)).filter((name) => !LEFT_OUT.test(name)).map((name) => `./${name}`);
  const archive = create(
    {
      cwd: home,
      gzip: { level: 1 },
      maxReadSize: 2 ** 20,
      filter: (path) => !BROWSER_PROFILES.test(path) && ![file, partial].includes(resolve(home, path)),
      onWriteEntry(entry) {
        if (entry.path.startsWith(`${STAGE}/`)) entry.path = entry.path.slice(STAGE.length + 1);
      },
    },
    [...staged, ...kept],
  );
  await save(partial, seal(archive, passphrase));
}

/** One backup at a time. Returns how to let the next one go. */
function takeTurn(home: string): () => void {
  try {
    const unlock = takeBackupTurn(home);
    if (unlock) return unlock;
  } catch (error) {
    throw refusalFor(error, home);
  }
  throw new Refusal(t('backup-under-way'));
}

/** Writes a sealed copy of the data folder, also while the service runs. `file` appears whole or not at all. Returns its size. */
export async function backUp(request: BackupRequest): Promise<number> {
  const { home, file } = request;
  refuseRemains(home);
  if (!existsSync(join(home, DATABASE))) throw new Refusal(t('backup-nothing', { home }));
  if ([DATABASE, KEY].some((name) => file === resolve(home, name))) throw new Refusal(t('backup-own-file', { file }));
  const unlock = takeTurn(home);
  const partial = `${file}.partial`;
  const clear = temporary(join(home, STAGE), partial);
  try {
    await stage(request);
    await write(request, partial);
    await rename(partial, file);
    return (await stat(file)).size;
  } catch (error) {
    const changed = /^(ENOENT|EOF)$/.test(Object(error).code);
    throw changed ? new Refusal(t('backup-changed')) : refusalFor(error, home);
  } finally {
    clear();
    unlock();
  }
}
