import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, readFile, rename, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { anySecret, checkPages, reading } from '../../db/file.ts';
import { appliedTo, NewerDatabase } from '../../db/migrate.ts';
import { Refusal, t } from '../core/index.ts';
import type { BackupRequest } from './backup.ts';
import { DATABASE, holdsData, KEY, RESTORE_STAGE, RESTORING, refusalFor, take, temporary } from './folder.ts';
import { HEADER_BYTES, keyOf, unseal } from './seal.ts';

const ASIDE = 'before-restore-';
/** What is not moved aside with the old data. */
const STAYS = /^(lock(-journal)?|restore\.moving|before-restore-.*|lost\+found)$/;

interface RestoreRequest extends BackupRequest {
  now: number;
  /** Asked once the backup is known to be good, and only if there is data here. It refuses unless the answer is yes. */
  confirm(): Promise<void>;
}

/** Opens the whole backup into `stage`, and checks that this version can use it. */
async function unpack({ file, vaultKey }: RestoreRequest, key: Buffer, stage: string): Promise<void> {
  const { extract } = await import('tar');
  await rm(stage, { recursive: true, force: true });
  await mkdir(stage, { mode: 0o700 });
  // tar leaves out a link that leads out of the folder, and only warns of a file that it could not write.
  const failures: unknown[] = [];
  const onwarn = (_code: string, _message: string, data: object): unknown => 'syscall' in data && failures.push(data);
  const unpacker = extract({ cwd: stage, sync: true, preserveOwner: false, onwarn });
  await pipeline(createReadStream(file, { start: HEADER_BYTES }), async (source) => {
    for await (const piece of unseal(source, key)) unpacker.write(piece);
  });
  unpacker.end();
  if (failures.length > 0) throw failures[0];

  const secret = reading(join(stage, DATABASE), (sqlite) => {
    checkPages(sqlite);
    appliedTo(sqlite);
    return anySecret(sqlite);
  });
  const database = await open(join(stage, DATABASE), 'r+');
  await database.sync().finally(() => database.close());
  if (!vaultKey) return;
  if (secret && (await readFile(join(stage, KEY), 'utf8')) !== vaultKey) throw new Refusal(t('restore-other-key'));
  // Whoever sets the key in the environment wants it kept off the disk.
  await rm(join(stage, KEY), { force: true });
}

/** The data folder may be a mount point, so its entries are moved rather than the folder. Returns where the old ones went. */
async function swap({ home, file, now }: RestoreRequest, stage: string): Promise<string | undefined> {
  const moving = join(home, RESTORING);
  await mkdir(moving, { recursive: true });
  const old = (await readdir(home)).filter((name) => !STAYS.test(name) && ![stage, file].includes(join(home, name)));
  const day = new Date(now).toISOString().slice(0, 10);
  const aside = old.length > 0 ? await mkdtemp(join(home, `${ASIDE}${day}-`)) : '';
  for (const name of old) await rename(join(home, name), join(aside, name));
  for (const name of await readdir(stage)) await rename(join(stage, name), join(home, name));
  await rmdir(moving);
  return aside || undefined;
}

/** Puts a backup in place of the data folder's contents, which stay as they are unless all of it is good. */
export async function restore(request: RestoreRequest): Promise<string | undefined> {
  const { home, file, passphrase } = request;
  const stage = join(home, RESTORE_STAGE);
  let [unlock, clear]: [(() => void)?, (() => void)?] = [];
  try {
    const key = keyOf(await buffer(createReadStream(file, { end: HEADER_BYTES - 1 })), passphrase);
    unlock = take(home);
    if (!unlock) throw new Refusal(t('restore-running'));
    clear = temporary(stage);
    await unpack(request, key, stage);
    if (holdsData(home)) await request.confirm();
    return await swap(request, stage);
  } catch (error) {
    throw error instanceof NewerDatabase ? new Refusal(t('restore-newer')) : refusalFor(error, home);
  } finally {
    clear?.();
    unlock?.();
  }
}
