import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../db/schema/index.ts';
import { startHouse } from '../support/house.ts';
import { retinue, startProgram } from '../support/program.ts';
import { contentsOf, tryOpening, withSql } from './support.ts';

/** A stopped house with a fact and a member's secret. */
async function used() {
  const house = await startHouse();
  await house.owner.say('/remember The spare key is under the fern');
  await house.core.vault.set('person:2', 'github', { token: 'ghp_planted' });
  await house.stop();
  return { ...house.environment, home: house.home, database: join(house.home, 'retinue.db') };
}

function upgrade(migrations) {
  Object.assign(MIGRATIONS, migrations);
  onTestFinished(() => {
    for (const name of Object.keys(migrations)) delete MIGRATIONS[name];
  });
}

test('an upgrade first copies the database, which the earlier version opens while it refuses the upgraded one', async () => {
  const env = await used();
  upgrade({ later: 'DELETE FROM facts' });
  expect(await tryOpening(env)).toBe('opened');
  const facts = (file) => withSql(file, (db) => db.prepare('SELECT * FROM facts').all().length);
  expect([facts(env.database), facts(`${env.database}.before-upgrade`)]).toEqual([0, 1]);

  delete MIGRATIONS.later;
  const before = contentsOf(env.home);
  expect(await tryOpening(env)).toContain('later version');
  expect(contentsOf(env.home)).toEqual(before);
  writeFileSync(env.database, readFileSync(`${env.database}.before-upgrade`));
  expect(await tryOpening(env)).toBe('opened');
});

test('an upgrade that fails names its step and leaves the data untouched', async () => {
  const env = await used();
  const before = contentsOf(env.home);
  upgrade({ first: 'DELETE FROM facts', second: 'CREATE TABLE people (id)' });
  expect(await tryOpening(env)).toMatch(/failed at “second”: table people already exists/);
  expect(contentsOf(env.home)).toMatchObject(before);
});

test('a lost or wrong vault key is never replaced, until its secrets are given up', async () => {
  const env = await used();
  const forget = () => retinue(['doctor', '--forget-secrets'], { env });
  expect(await forget()).toMatchObject({ code: 1, stderr: expect.stringContaining('none was deleted') });
  expect(await tryOpening({ ...env, RETINUE_VAULT_KEY: 'another' })).toContain('doesn’t open with this key');
  rmSync(join(env.home, 'vault.key'));
  const before = contentsOf(env.home);
  expect(await tryOpening(env)).toContain('vault.key is missing');
  expect(contentsOf(env.home)).toEqual(before);
  expect((await forget()).stdout).toContain('deleted: 1');
  expect(await tryOpening(env)).toBe('opened');
});

test.each([
  ['overwritten', (bytes) => bytes.fill(7, 0, 4096)],
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['emptied', () => ''],
])('a database that was %s is refused in plain words, and left as it is', async (_how, damage) => {
  const env = await used();
  writeFileSync(env.database, damage(readFileSync(env.database)));
  const before = contentsOf(env.home);
  expect(await tryOpening(env)).toContain('The database is damaged');
  expect(contentsOf(env.home)).toEqual(before);
});

test('after kill -9, whatever the lock file and socket hold, the service starts with no help', async () => {
  const program = await startProgram();
  await program.kill();
  writeFileSync(join(program.home, 'lock'), '1');
  await program.start();
  await program.owner.say('/help');
  expect((await program.owner.hears('/routines')).text).toContain('/settings');
});
