import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { housePurse } from '../../domain/core/index.ts';
import { houseWith } from '../connections/desk.ts';
import { fakeService, status } from '../connections/service.ts';
import { add } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { scratch } from '../support/setting.ts';

const { PATH } = process.env;
const spent = async ({ core }) => (await core.ledger.spent(housePurse(core))).day;
const recordings = ({ telegram }) => telegram.calls.filter(({ method }) => /^send(Audio|Voice)$/.test(method));

test('espeak-ng reads for free, in a language given by code or by name', async () => {
  const house = await houseWith({}, { env: { PATH } });
  for (const language of ['pt_BR', 'en-AU', 'English', 'português', 'fr']) {
    const result = await house.call('audio.send', {
      title: 'Morning',
      text: '--help Bom dia. Hoje chove no Porto.',
      language,
    });
    expect(result, language).toMatchObject({ delivered: ['telegram'] });
    expect(result.seconds).toBeGreaterThan(1);
  }
  expect([recordings(house).length, house.owner.last.text, await spent(house)]).toEqual([5, 'Morning', 0]);
  expect(await house.call('audio.send', { title: 'x', text: 'x', language: '../x' })).toMatch(/no voice/);
});

test('an endpoint reads a long text in pieces, each paid for within the limit', async () => {
  const tone = execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', 'sine=duration=2', '-f', 'mp3', '-']);
  const service = await fakeService({ 'POST /audio/speech': () => new Response(tone) });
  const house = await houseWith({}, { env: { PATH, SPEECH_BASE_URL: service.url, RETINUE_DAILY_LIMIT_USD: '0.12' } });
  const args = { title: 'News', text: 'Rain soon. '.repeat(500), language: 'en' };
  expect((await house.call('audio.send', args)).seconds).toBeCloseTo(4, 0);
  expect(service.requests.map(({ body }) => body.input).join('')).toBe(args.text);
  expect(service.requests[0].headers.authorization).toBeUndefined();
  expect(await house.call('audio.send', args)).toMatch(/limit/);
  service.fault = () => status(401);
  expect(await house.call('audio.send', { ...args, text: 'Hi' })).toMatch(/no longer accepts/);
  expect([await spent(house), service.requests.length, recordings(house).length]).toEqual([5500 * 15, 3, 1]);
});

test('a missing program says how to install it', async () => {
  const house = await houseWith({}, { env: { PATH: scratch() } });
  expect(await house.call('audio.send', { title: 'x', text: 'x', language: 'en' })).toContain('apt install ffmpeg');
});

test('a routine’s audio goes to its destinations', async () => {
  const house = await startHouse({ env: { PATH } });
  const second = await house.pair();
  await add(house, 'audio.send({ title: "News", text: "Good morning.", language: "en" })', {
    capabilities: ['audio.send'],
    params: [{ name: 'to', label: 'To', type: 'destinations', default: [`telegram#${second.chatId}`] }],
  });
  await house.pass('2027-01-04T08:01:00Z');
  expect(recordings(house).map(({ params }) => Number(params.chat_id))).toEqual([second.chatId]);
});
