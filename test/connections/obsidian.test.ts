import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/setting.ts';
import { houseWith } from './desk.ts';

async function vault(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const house = await houseWith({ obsidian: { folder } });
  return { house, folder, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

test('search ignores case, accents, line ends and a byte order mark', async () => {
  const { house } = await vault({
    'Work/Ideas.md': '\ufeffCafé plan\r\nother\r\nplan the CAFE',
    '.trash/Old.md': 'cafe plan',
  });
  expect(await house.call('obsidian.search', 'cafe plan')).toEqual([
    { note: 'Work/Ideas.md', line: 1, text: 'Café plan' },
    { note: 'Work/Ideas.md', line: 3, text: 'plan the CAFE' },
  ]);
  expect(await house.call('obsidian.search', 'tea')).toEqual([]);
});

test('undo takes out only what was added, and a note that it made', async () => {
  const { house, folder, read } = await vault({ 'Work/Ideas.md': 'One\r\nTwo', 'A/Twin.md': '', 'B/Twin.md': '' });
  await house.call('obsidian.append', { note: 'ideas', text: 'Três' });
  expect(read('Work/Ideas.md')).toBe('One\r\nTwo\r\nTrês\r\n');
  appendFileSync(join(folder, 'Work/Ideas.md'), 'Mine');
  await house.undo();
  expect(read('Work/Ideas.md')).toBe('One\r\nTwo\r\nMine');

  await house.call('obsidian.append', { note: 'Daily/2027-01-04', text: 'Rain' });
  writeFileSync(join(folder, 'Daily/2027-01-04.md'), 'Rain, then sun\n');
  expect(await house.undo()).toMatch(/removed nothing/);
  writeFileSync(join(folder, 'Daily/2027-01-04.md'), 'Rain\n');
  await house.undo();
  expect(existsSync(join(folder, 'Daily/2027-01-04.md'))).toBe(false);
  expect(await house.call('obsidian.append', { note: 'Twin', text: 'x' })).toMatch(/A\/Twin.md and B\/Twin.md/);
});

test('nothing leads out of the folder', async () => {
  const { house, folder } = await vault({});
  const outside = scratch();
  writeFileSync(join(outside, 'Diary.md'), 'private');
  symlinkSync(outside, join(folder, 'door'));
  symlinkSync(join(outside, 'Diary.md'), join(folder, 'Link.md'));
  symlinkSync(join(outside, 'New.md'), join(folder, 'Dangling.md'));
  expect(await house.call('obsidian.search', 'private')).toEqual([]);
  for (const note of [
    '../x',
    '..\\x',
    join(outside, 'x'),
    'door/Diary',
    'door/new/x',
    'Link',
    'Dangling',
    '.obsidian/x',
  ])
    expect(await house.call('obsidian.append', { note, text: 'x' }), note).toMatch(/outside the vault/);
  expect([readdirSync(outside), readFileSync(join(outside, 'Diary.md'), 'utf8')]).toEqual([['Diary.md'], 'private']);
});

test('only the owner names a folder, and never the data folder', async () => {
  const { house, folder } = await vault({});
  symlinkSync(house.home, join(folder, 'data'));
  for (const named of [house.home, dirname(house.home), join(folder, 'data')])
    expect(await house.check('obsidian', { folder: named })).toMatch(/my own data/);
  expect(await house.check('obsidian', { folder: join(folder, 'none') })).toMatch(/no folder/);
  expect(await house.check('obsidian', { folder: `"${folder}"` })).toBeUndefined();
  const ana = await house.pair({ member: 'Ana' });
  await house.connect('obsidian', { folder }, ana.id);
  expect(await house.call('obsidian.search', 'x', ana.id)).toMatch(/Only the owner/);
});
