import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { startHouse } from '../support/house.ts';

/** Opens a database file for one piece of work. */
function inFile(file, work) {
  const sqlite = new Sqlite(file);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}
const migrationsIn = (file) => inFile(file, (sqlite) => sqlite.prepare('SELECT name FROM migrations').pluck().all());

test('a blank or wrong vault key stops the start, and the settings are still there with the right one', async () => {
  const house = await startHouse();
  await house.core.config.set({ RETINUE_PUBLIC_URL: 'https://home.example' });
  await house.stop();
  const file = join(house.home, 'vault.key');
  const key = readFileSync(file);
  for (const [content, refusal] of [
    [' \n', 'setup-blank-key'],
    ['another', 'vault-wrong-key'],
  ]) {
    writeFileSync(file, content);
    await expect(house.start()).rejects.toThrow(refusal);
  }
  writeFileSync(file, key);
  await house.start();
  expect(house.core.web.address()).toBe('https://home.example');
});

test('an upgrade copies the database first, and one that fails changes nothing', async () => {
  const house = await startHouse();
  await house.stop();
  const file = join(house.home, 'retinue.db');
  inFile(file, (sqlite) => sqlite.exec("DELETE FROM migrations WHERE name = 'signin'; DROP TABLE signin_links"));
  await expect(house.start()).rejects.toMatchObject({
    text: { args: { migration: 'signin', reason: expect.stringContaining('devices already exists') } },
  });
  inFile(file, (sqlite) => {
    expect(() => sqlite.prepare('SELECT * FROM signin_links')).toThrow('no such table');
    sqlite.exec('DROP TABLE devices; DROP TABLE passkeys');
  });
  await house.start();
  expect(await house.owner.say('/admin')).toContain('/signin/');
  expect(migrationsIn(`${file}.before-upgrade`)).toEqual(migrationsIn(file).filter((name) => name !== 'signin'));
});

test('a setting that cannot be read is named, and never replaced by its default', async () => {
  const { core, owner } = await startHouse({ env: { RETINUE_PORT: 'eighty' } });
  expect(await owner.say('/admin')).toContain('RETINUE_PORT');
  expect(core.web.status.port).toBeUndefined();
});
