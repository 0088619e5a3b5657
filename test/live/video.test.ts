import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { studio } from '../../adapters/services/media/index.ts';
import { hostPermit } from '../../domain/core/index.ts';
import { sendFile } from '../companies/support.ts';
import { call } from '../fakes/model.ts';
import { NOTICE, startStudio } from '../media/support.ts';
import { fakeYouTube } from '../media/youtube.ts';
import { startProgram } from '../support/program.ts';
import { scratch } from '../support/setting.ts';
import { cast } from '../work/support.ts';

const TITLE = '-y "Rye": it’s <b>new</b>; a=b';
const CAPTIONS = ['-i "It\'s": <i>rye</i> & {\\an8}C:\\new', '00:00:01,000 --> 00:00:02,000, açúcar'];

const page = (colour, words) => () =>
  new Response(`<body style="background:${colour};font:48px sans-serif;color:white"><h1>${words}</h1><p>Fresh at 7.`, {
    headers: { 'content-type': 'text/html' },
  });

const ffmpeg = (file, args) => spawnSync('ffmpeg', ['-i', file, ...args.split(' '), '-'], { maxBuffer: 1e8 });
const probe = (file) =>
  JSON.parse(execFileSync('ffprobe', ['-v', 'error', '-of', 'json', '-show_format', '-show_streams', file]));

/** By another meter than the one that levels it. */
const loudness = (file) =>
  Number(/"input_i" : "(.*)"/.exec(ffmpeg(file, '-vn -af loudnorm=print_format=json -f null').stderr)[1]);

/** Which of red, green and blue is strongest at a moment. */
function hueAt(file, seconds) {
  const pixel = [...ffmpeg(file, `-ss ${seconds} -frames:v 1 -vf scale=1:1 -pix_fmt rgb24 -f rawvideo`).stdout];
  return ['red', 'green', 'blue'][pixel.length === 3 && pixel.indexOf(Math.max(...pixel))];
}

async function start() {
  const youtube = await fakeYouTube();
  const house = await startStudio({}, { env: { PATH: process.env.PATH, ...youtube.env } });
  await house.connect('youtube', { refresh_token: 'refresh' });
  await house.core.permits.grant(house.owner.id, hostPermit(house.web.host));
  Object.assign(house.web.pages, { '/red': page('#a22', 'Rye bread'), '/blue': page('#22a', 'Order today') });
  return Object.assign(house, { youtube });
}

test.each([
  ['short', 1080, 1920],
  ['tutorial', 1920, 1080],
])('a %s is made from captured pages, checked, shown and uploaded', async (format, width, height) => {
  const house = await start();
  const capture = async (path) =>
    (await house.act('ana', 'media.capture', { url: house.web.url + path, format })).media;
  const [red, blue] = [await capture('/red'), await capture('/blue')];
  expect(probe(await house.fileOf(red)).streams[0]).toMatchObject({ width, height });
  const voice = await house.act('ana', 'media.voice', { text: '-v Our rye is "fresh".' });
  const scenes = [
    { image: red, voice: voice.media, text: CAPTIONS[0], seconds: 3 },
    { image: blue, voice: voice.media, text: CAPTIONS[1], seconds: 0.5 },
  ];
  const { media, seconds, check } = await house.act('ana', 'media.render', { format, title: TITLE, scenes });
  expect(check).toMatchObject({ format, width, height, captions: true, problems: [] });
  expect(await house.act('ana', 'media.check', media)).toEqual(check);

  const file = await house.fileOf(media);
  const { format: container, streams } = probe(file);
  expect(streams.map(({ codec_name }) => codec_name)).toEqual(['h264', 'aac', 'mov_text']);
  expect(streams[0]).toMatchObject({ width, height, pix_fmt: 'yuv420p' });
  for (const length of [seconds, container.duration, streams[0].duration])
    expect(Math.abs(length - 3 - voice.seconds)).toBeLessThan(0.15);
  expect(container.tags.title).toBe(TITLE);
  expect(Math.abs(loudness(file) + 14)).toBeLessThanOrEqual(1);
  expect([2.8, 3.1].map((time) => hueAt(file, time))).toEqual(['red', 'blue']);
  const track = ffmpeg(file, '-map 0:s -c copy -f data').stdout.toString().replaceAll('\u2060', '').normalize('NFKC');
  for (const caption of CAPTIONS) expect(track).toContain(caption);

  const [video, card] = house.owner.messages.slice(-2);
  expect(video.file.bytes.equals(readFileSync(file))).toBe(true);
  expect(card.text).toContain(TITLE);
  expect(card.text).toContain('Passed its checks');
  await house.act('ana', 'youtube.upload', { media, title: TITLE });
  expect(house.youtube.videos.get('-vid1').bytes.equals(readFileSync(file))).toBe(true);

  const copy = join(scratch(), 'small.mp4');
  const bytes = statSync(file).size / 2;
  await house.desk.run(house, await house.scopeOf('ana'), (run) => studio.shrink(run, file, copy, { seconds, bytes }));
  expect(statSync(copy).size).toBeLessThan(bytes);
  expect(probe(copy).streams).toHaveLength(3);

  for (const action of ['render', 'voice', 'capture', 'capture']) await house.undo(`media.${action}`);
  expect([await house.media(), house.filesOnDisk()]).toEqual([[], []]);
});

test('a video with no sound or captions fails its checks, and cannot be uploaded', async () => {
  const house = await start();
  const title = 'I: -14.0 LUFS';
  const { media, check } = await house.act('ana', 'media.render', { format: 'short', title, scenes: [{ seconds: 1 }] });
  expect(check).toMatchObject({ seconds: 1, lufs: null, captions: false });
  expect(house.owner.last.text).toMatch(/Failed its checks.*no sound.*no captions/s);
  expect(await house.act('ana', 'youtube.upload', { media, title })).toContain('failed its checks');
  expect(house.youtube.sessions).toEqual([]);
});

test('in the built program, a task given in chat ends in a video and a post to publish by hand', async () => {
  const program = await startProgram();
  const { owner, model, web } = program;
  web.pages['/red'] = page('#a22', 'Rye bread');
  cast(model, {
    ana: () => [
      call('media_capture', { url: `${web.url}/red`, format: 'short' }),
      call('media_voice', { text: 'Rye is back.' }),
      call('media_render', { format: 'short', title: 'Rye', scenes: [{ image: 1, voice: 2, text: 'Rye is back.' }] }),
      call('publish_assisted', { where: 'Instagram', text: 'Rye is back.', media: 3 }),
    ],
  });
  const capabilities = ['media.capture', 'media.voice', 'media.render', 'publish.assisted'];
  const members = [{ id: 'ana', name: 'Ana', role: 'maker', reports_to: 'ceo' }];
  const roles = [{ id: 'maker', title: 'Maker', capabilities }];
  await sendFile(program, owner, JSON.stringify({ format: 1, name: 'Films', roles, members }));
  for (const label of ['Create this company', 'Team', 'Ana', 'Give a task now']) {
    await program.telegram.until(() => owner.last.buttons.some(({ text }) => text.includes(label)));
    await owner.tap(label, owner.last);
  }
  await owner.hears('What should Ana do?');
  await owner.say('Make a short about our rye');
  await owner.hears(web.host);
  await owner.tap('Approve once');
  await owner.hears('Passed its checks');
  await owner.hears(NOTICE);
  expect(owner.messages.flatMap(({ file }) => file?.name ?? [])).toEqual(['Rye.mp4', 'Rye.mp4']);
  // A graceful stop closes the browser, which would otherwise still be writing when its folder is removed.
  await program.kill('SIGTERM');
});
