import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteCompany } from '../../domain/companies/deleting.ts';
import { hostPermit } from '../../domain/core/index.ts';
import { copyOf } from '../../domain/media/library.ts';
import { folderOf, profilesOf } from '../../domain/media/ports.ts';
import { scratch } from '../support/setting.ts';
import { startStudio } from './support.ts';

test('the Media view shows each video with what its checks found, and performance counts the passes', async () => {
  const house = await startStudio();
  const { owner } = house;
  await house.film();
  await house.film({ captions: false }, undefined, { title: '-y "Spelt": <b>*new*</b>' });
  const list = await house.open(['Output', 'Media']);
  expect(list).toContain('-y "Spelt": <b>*new*</b> · Failed its checks');
  expect(list).toContain('Rye · Passed its checks');
  const card = await owner.tap('Spelt');
  expect(card).toContain('1080×1920 · -14.2 LUFS');
  expect(card).toContain('It has no captions');
  expect(owner.messages.at(-2).file).toMatchObject({ as: 'video', name: 'y Spelt b new b.mp4' });
  expect(await house.open(['Work', 'Performance'])).toContain('Videos that pass their checks: 1 of 2');

  await house.open(['Output', 'Media', 'Spelt', 'Delete', 'Delete for good']);
  expect(await house.media()).toMatchObject([{ title: 'Rye' }]);
  expect(house.filesOnDisk()).toHaveLength(1);
});

test('a video too large for some channel arrives as a smaller copy, or as its place', async () => {
  const house = await startStudio();
  const id = await house.film({}, Buffer.alloc(10e6));
  expect(await house.open(['Output', 'Media', 'Rye'])).toContain('too large for a chat');
  expect(house.owner.messages.filter(({ file }) => file)).toEqual([]);
  writeFileSync(copyOf(await house.fileOf(id)), 'small');
  expect(await house.open(['Output', 'Media', 'Rye'])).toContain('This is a smaller copy');
  expect(house.owner.messages.at(-2).file.bytes).toEqual(Buffer.from('small'));
});

test('nobody else sees or deletes a company’s videos', async () => {
  const house = await startStudio();
  const { core, companyId } = house;
  const id = await house.film();
  const person = await core.people.get((await house.pair({ member: 'Rui' })).id);
  for (const control of ['media.list', 'media.show', 'media.delete']) {
    const attempt = core.gate.operate({ person }, { control, args: { companyId, id, sure: true } });
    await expect(attempt).rejects.toThrow('error-gone');
  }
});

test('a profile goes with its agent, and everything with the company', async () => {
  const house = await startStudio();
  const { core, companyId } = house;
  await house.film();
  await house.open(['Output', 'Media', 'Rye']);
  const profiles = ['ana', 'cy'].map((id) => profilesOf(core, companyId, id));
  for (const profile of profiles) mkdirSync(profile, { recursive: true });
  await house.edit(({ file }) =>
    file.members.splice(
      file.members.findIndex(({ id }) => id === 'cy'),
      1,
    ),
  );
  expect(profiles.map(existsSync)).toEqual([true, false]);

  await deleteCompany(core, await house.company());
  await house.idle();
  expect(existsSync(folderOf(core, companyId))).toBe(false);
  expect(await house.media()).toEqual([]);
  expect((await core.conversation.letters()).filter(({ view }) => view.files)).toEqual([]);
});

test('a start clears what a crash left behind, and nothing else', async () => {
  const house = await startStudio();
  const { core, companyId } = house;
  await house.film();
  const folders = [folderOf(core, companyId, 'files', 'half'), folderOf(core, 99), join(house.home, 'media', '2024')];
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  await house.restart();
  expect(folders.map(existsSync)).toEqual([false, false, true]);
  expect(house.filesOnDisk()).toHaveLength(1);
});

test('a missing program is named, with how to install it', async () => {
  const house = await startStudio({}, { env: { PATH: scratch(), RETINUE_CHROMIUM: join(scratch(), 'chromium') } });
  await house.core.permits.grant(house.owner.id, hostPermit(house.web.host));
  expect(await house.act('ana', 'browser.open', house.web.url)).toContain('apt install chromium');
  expect(await house.act('ana', 'media.capture', house.web.url)).toContain('apt install chromium');
  const film = { format: 'short', scenes: [{ text: 'Hi' }] };
  expect(await house.act('ana', 'media.render', film)).toContain('apt install ffmpeg');
  expect(await house.media()).toEqual([]);
});

test('a film past the limits is refused before any work', async () => {
  const house = await startStudio();
  const render = (scenes) => house.act('ana', 'media.render', { format: 'tutorial', scenes });
  expect(await render([{ seconds: 1200.1 }])).toContain('the most is 1,200');
  expect(await render(Array(201).fill({ seconds: 1 }))).toContain('200 scenes');
  expect(await render([{ voice: await house.film() }])).toContain('is not a recording');
});

test('only agents whose role has it get a browser', async () => {
  const house = await startStudio({ roles: [{ id: 'clerk', title: 'Clerk', capabilities: ['media.check'] }] });
  const unavailable = house.core.english({ key: 'action-unavailable', args: { name: 'browser.read' } });
  expect(await house.act('ana', 'browser.read')).toBe(unavailable);
  expect(await house.desk.call(house, { personId: house.owner.id }, 'browser.read', {})).toBe(unavailable);
});
