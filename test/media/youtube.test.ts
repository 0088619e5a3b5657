import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { createCompany } from '../../domain/companies/index.ts';
import { uploadedVideos } from '../../domain/media/index.ts';
import { COURIERS } from '../companies/support.ts';
import { NOTICE, startStudio } from './support.ts';
import { fakeYouTube } from './youtube.ts';

const URL_OF_FIRST = 'https://www.youtube.com/watch?v=-vid1';

async function start() {
  const youtube = await fakeYouTube();
  const house = await startStudio({}, { env: youtube.env });
  await house.connect('youtube', { refresh_token: 'refresh' });
  const upload = async (args = {}) =>
    house.act('ana', 'youtube.upload', { title: 'Rye', ...args, media: args.media ?? (await house.film()) });
  return Object.assign(house, { youtube, upload });
}

const onlyOnce = (answer) => {
  const answers = [answer];
  return () => answers.pop();
};

test('a video goes up private, marked and disclosed, and public only after a yes', async () => {
  const house = await start();
  const { youtube, owner } = house;
  const title = '-i "Rye": <b>it’s</b>';
  const result = await house.upload({ title, description: 'How we bake.', tags: ['rye bread'], made_for_kids: true });
  expect(result).toEqual({ video: '-vid1', url: URL_OF_FIRST, privacy: 'private' });
  const video = youtube.videos.get('-vid1');
  const snippet = { title: '-i "Rye": ‹b›it’s‹/b›', description: `How we bake.\n\n${NOTICE}`, tags: ['rye bread'] };
  expect(video.snippet).toEqual(snippet);
  const marks = { containsSyntheticMedia: true, selfDeclaredMadeForKids: true };
  expect(video.status).toMatchObject({ privacyStatus: 'private', ...marks });

  const card = await house.has('youtube_publish', { video: URL_OF_FIRST });
  for (const part of [URL_OF_FIRST, snippet.title, NOTICE]) expect(card).toContain(part);
  expect(video.status.privacyStatus).toBe('private');
  youtube.after = onlyOnce('drop');
  expect(await owner.tap('Approve once')).toContain('"ok":true');
  expect(video.status).toMatchObject({ privacyStatus: 'public', ...marks });
  expect(await uploadedVideos(house.core, house.companyId)).toEqual([
    { id: 1, title: snippet.title, url: URL_OF_FIRST, privacy: 'public' },
  ]);
  expect(await house.act('ana', 'youtube.stats', '-vid1')).toEqual({
    views: 1200,
    likes: 34,
    comments: 0,
    privacy: 'public',
  });
  expect(await house.undo('youtube.upload')).toContain('no longer private');
  expect(youtube.videos.size).toBe(1);
});

test('what may not go up never reaches YouTube', async () => {
  const house = await start();
  const { id: companyId } = await createCompany(house.core, await house.core.people.owner(), COURIERS);
  const refusals = [
    [{ media: await house.film({ seconds: 60.1 }) }, 'the most is 60'],
    [{ media: await house.film({ width: 1920, height: 1080 }) }, 'not 9:16'],
    [{ media: await house.film({ lufs: -15.1 }) }, '-15.1 LUFS'],
    [{ media: await house.film({ lufs: null }) }, 'no sound'],
    [{ media: await house.film({ captions: false }) }, 'no captions'],
    [{ media: await house.film({}, undefined, { companyId }) }, 'has no media'],
    [{ media: '../../retinue.db' }, 'has no media'],
    [{ description: 'é'.repeat(2490) }, 'Shorten it by 7 characters'],
    [{ tags: Array(60).fill('rye bread') }, 'Use fewer'],
    [{ title: ' ' }, 'needs a title'],
  ];
  for (const [args, words] of refusals) expect(await house.upload(args)).toContain(words);
  expect(await house.act('ana', 'youtube.publish', 'dQw4')).toContain('that this company uploaded');
  expect(house.youtube.sessions).toEqual([]);
});

test.each([
  ['first', 1],
  ['last', 2],
])('an upload whose %s answer is lost goes on from where it was, and makes one video', async (_which, lost) => {
  const house = await start();
  const { youtube } = house;
  const bytes = randomBytes(9e6);
  const media = await house.film({}, bytes);
  let pieces = 0;
  youtube.after = () => ++pieces === lost && 'drop';
  expect(await house.upload({ media })).toMatchObject({ video: '-vid1' });
  expect(youtube.videos.get('-vid1').bytes.equals(bytes)).toBe(true);
  expect(await house.upload({ media })).toContain(`already on YouTube, at ${URL_OF_FIRST}`);
  expect([youtube.sessions.length, youtube.bytesSent]).toEqual([1, bytes.length]);
});

test('an upload that a restart cuts short is resumed at its stored address', async () => {
  const house = await start();
  const { youtube } = house;
  const media = await house.film({}, randomBytes(9e6));
  const arrived = new Promise((resolve) => {
    youtube.after = () => {
      youtube.after = () => {};
      resolve();
      return new Promise(() => {});
    };
  });
  const scope = await house.scopeOf('ana');
  await house.desk.call({ core: house.core, idle: () => arrived }, scope, 'youtube.upload', { media, title: 'Rye' });
  await house.restart();
  expect([youtube.sessions.length, youtube.videos.size, youtube.bytesSent]).toEqual([1, 1, 9e6]);
  expect(await uploadedVideos(house.core, house.companyId)).toHaveLength(1);
});

test('an upload that YouTube has forgotten is put to the person', async () => {
  const house = await start();
  const { youtube, owner } = house;
  youtube.after = (session) => {
    youtube.after = () => {};
    session.expired = true;
    return 'drop';
  };
  expect(await house.has('youtube_upload', { media: await house.film(), title: 'Rye' })).toContain(NOTICE);
  expect(youtube.sessions).toHaveLength(1);
  expect(await owner.tap(/again/i)).toContain('-vid2');
});

test('undo removes a private upload, after which it can go up again', async () => {
  const house = await start();
  const media = await house.film();
  await house.upload({ media });
  expect(await house.undo('youtube.upload')).toBeUndefined();
  expect(house.youtube.videos.size).toBe(0);
  expect(await uploadedVideos(house.core, house.companyId)).toEqual([]);
  expect(await house.upload({ media })).toMatchObject({ video: '-vid2' });
});

test('a video that YouTube keeps private is not reported as published', async () => {
  const house = await start();
  house.youtube.audited = false;
  await house.upload();
  await house.has('youtube_publish', { video: '-vid1' });
  expect(await house.owner.tap('Approve once')).toContain('kept the video private');
  expect(await uploadedVideos(house.core, house.companyId)).toMatchObject([{ privacy: 'private' }]);
});

test('the token goes to no upload address but Google’s', async () => {
  const house = await start();
  house.youtube.location = `${house.web.url}/upload`;
  expect(await house.upload()).toContain('understand the answer from YouTube');
  expect(house.web.requests).toEqual([]);
});
