import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../domain/folder/index.ts';
import { startHouse } from '../support/house.ts';
import { BIN, retinue, startProgram } from '../support/program.ts';
import { scratch } from '../support/setting.ts';
import { contentsOf, refusal, tryOpening, withSql } from './support.ts';

const passphrase = 'maçã verde às três';

test('a backup made while the service runs brings back facts, secrets and files, and never replaces data unasked', async () => {
  const program = await startProgram({ env: { RETINUE_BACKUP_PASSPHRASE: passphrase } });
  const { owner, home, cli, web } = program;
  const file = join(scratch(), 'my house.backup');
  await owner.say('/remember The spare key is under the fern');
  await owner.hears('fern');
  web.pages['/user'] = { login: 'ana' };
  await cli(['connect', 'github'], JSON.stringify({ token: 'ghp_planted', api_root: web.url }));
  const video = randomBytes(300_000);
  mkdirSync(join(home, 'media/company-1/browser'), { recursive: true });
  writeFileSync(join(home, 'media/company-1/vídeo.mp4'), video);
  mkdirSync(join(home, 'downloads'));
  writeFileSync(join(home, 'downloads/retinue-export.json'), '{}');
  symlinkSync('/nowhere', join(home, 'media/link'));

  expect(JSON.parse((await cli(['backup', file, '--json'])).stdout)).toMatchObject({ ok: true, file });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await cli(['backup', file])).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(await cli(['restore', file, '--yes'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop it') });
  await owner.say('/remember The cat is called Later');
  await owner.hears('Later');
  await program.kill();

  expect(await cli(['restore', file])).toMatchObject({ code: 1, stderr: expect.stringContaining('Add --yes') });
  const { aside } = JSON.parse((await cli(['restore', file, '--yes', '--json'])).stdout);
  const facts = (folder) =>
    withSql(join(folder, 'retinue.db'), (db) => db.prepare('SELECT text FROM facts').pluck().all());
  expect([facts(home).length, facts(aside).length]).toEqual([1, 2]);
  await program.start();
  await owner.say('/memory fern');
  await owner.hears('spare key');

  const elsewhere = join(scratch(), 'new');
  const env = { RETINUE_HOME: elsewhere, RETINUE_BACKUP_PASSPHRASE: `${passphrase.normalize('NFD')}\r` };
  expect(await tryOpening(env)).toBe('opened');
  expect((await retinue(['restore', file], { env })).code).toBe(0);
  expect(readdirSync(elsewhere)).not.toContain('downloads');
  expect(readdirSync(join(elsewhere, 'media/company-1'))).toEqual(['vídeo.mp4']);
  expect(readFileSync(join(elsewhere, 'media/company-1/vídeo.mp4')).equals(video)).toBe(true);
  expect(
    withSql(join(elsewhere, 'retinue.db'), (db) => db.prepare('SELECT name FROM secrets').pluck().all()),
  ).toContain('github');
  expect(await tryOpening(env)).toBe('opened');
}, 120_000);

async function backedUp(env = {}) {
  const house = await startHouse({ env });
  await house.core.config.set({ RETINUE_DAILY_LIMIT_USD: '3' });
  writeFileSync(join(house.home, 'kept'), randomBytes(200_000));
  await house.stop();
  const request = { home: house.home, file: join(scratch(), 'backup'), passphrase, vaultKey: env.RETINUE_VAULT_KEY };
  await backUp(request);
  const restoring = (changes) =>
    restore({ ...request, now: 0, confirm: async () => {}, ...changes }).then(() => 'restored', refusal);
  return { ...request, request, restoring };
}

test('a wrong path is named before the passphrase is asked for', async () => {
  const [env, file] = [{ RETINUE_HOME: scratch() }, join(scratch(), 'backups/house.backup')];
  expect(await retinue(['backup', file], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no folder'),
  });
  expect(await retinue(['restore', file], { env })).toMatchObject({ code: 1, stderr: expect.stringContaining(file) });
});

test('a wrong passphrase, a cut or changed file, another kind of file and a later version all leave the data as it was', async () => {
  const { home, file, request, restoring } = await backedUp();
  const good = readFileSync(file);
  const [header, piece] = [49, 65_552];
  const flipped = Buffer.from(good);
  flipped[good.length - 100] ^= 1;
  const before = [contentsOf(home), readdirSync(home)];

  expect(await restoring({ passphrase: 'another' })).toContain('passphrase doesn’t open');
  for (const [bytes, why] of [
    [good.subarray(0, -1), 'cut short'],
    [good.subarray(0, header + 2 * piece), 'cut short'],
    [good.subarray(0, header), 'cut short'],
    [flipped, 'damaged'],
    ['', 'not a Retinue backup'],
    [readFileSync(join(home, 'retinue.db')), 'not a Retinue backup'],
  ]) {
    writeFileSync(file, bytes);
    expect(await restoring()).toContain(why);
  }
  expect([contentsOf(home), readdirSync(home)]).toEqual(before);

  withSql(join(home, 'retinue.db'), (db) => db.exec("INSERT INTO migrations VALUES ('the future')"));
  await backUp(request);
  const empty = scratch();
  expect(await restoring({ home: empty })).toContain('later version');
  expect(contentsOf(empty)).toEqual({});
}, 60_000);

test('a key from the environment goes into the backup, and comes back on disk only where none is set', async () => {
  const { request, restoring } = await backedUp({ RETINUE_VAULT_KEY: 'kept elsewhere' });
  expect(await backUp({ ...request, vaultKey: undefined }).catch(refusal)).toContain('vault.key is missing');
  const [plain, same] = [scratch(), scratch()];
  expect(await restoring({ home: plain, vaultKey: 'another' })).toContain('not this backup’s key');
  expect(await restoring({ home: plain, vaultKey: undefined })).toBe('restored');
  expect(await tryOpening({ RETINUE_HOME: plain })).toBe('opened');
  expect(await restoring({ home: same })).toBe('restored');
  expect(readdirSync(same).filter((name) => !/-(wal|shm)$/.test(name))).toEqual(['kept', 'lock', 'retinue.db']);
});

test('a restore that was cut short keeps the service from starting until it is run again', async () => {
  const { home, restoring } = await backedUp();
  mkdirSync(join(home, 'restore.moving'));
  expect(await tryOpening({ RETINUE_HOME: home })).toContain('restore was cut short');
  expect(await restoring()).toBe('restored');
  expect(await tryOpening({ RETINUE_HOME: home })).toBe('opened');
});

test('a damaged database never takes the place of a good backup, and the backup mends it', async () => {
  const { home, file, request, restoring } = await backedUp();
  const good = readFileSync(file);
  const database = join(home, 'retinue.db');
  writeFileSync(database, readFileSync(database).fill(7, 40_000, 200_000));
  expect(await backUp(request).catch(refusal)).toContain('database is damaged');
  expect(readFileSync(file).equals(good)).toBe(true);
  expect(await restoring()).toBe('restored');
  expect(await tryOpening({ RETINUE_HOME: home })).toBe('opened');
});

test('a backup that is cut short leaves no unsealed copy, and none is written over the data itself', async () => {
  const program = await startProgram({ env: { RETINUE_BACKUP_PASSPHRASE: passphrase } });
  const { home, environment: env } = program;
  const folder = scratch();
  writeFileSync(join(home, 'video'), randomBytes(40e6));
  async function cutShort(signal) {
    const child = spawn(process.execPath, [BIN, 'backup', join(folder, 'house')], { env });
    await expect.poll(() => readdirSync(folder), { interval: 5, timeout: 30_000 }).toEqual(['house.partial']);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
  }

  await cutShort('SIGINT');
  expect([readdirSync(folder), readdirSync(home).includes('backup.tmp')]).toEqual([[], false]);
  await cutShort('SIGKILL');
  await program.kill();
  mkdirSync(join(home, 'restore.tmp'));
  await program.start();
  expect(readdirSync(home).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  for (const name of ['retinue.db', 'vault.key'])
    expect((await program.cli(['backup', join(home, name), '--yes'])).stderr).toContain('part of the data');
});
