import { expect, test } from 'vitest';
import { MINUTE } from '../../domain/core/index.ts';
import { onDisk } from '../admin/support.ts';
import { startHouse } from '../support/house.ts';
import { add, count } from './support.ts';

const addressIn = (card) => /http:\S+\/hook\/morning\/[0-9a-f]{48}$/m.exec(card)[0].replace('localhost', '127.0.0.1');

async function hooked(body = 'tell(JSON.stringify(event))') {
  const house = await startHouse();
  await add(house, body, { schedule: '', webhook: true });
  const address = addressIn(await house.owner.say('/routines morning'));
  const status = async (init, url = address) => (await fetch(url, init)).status;
  return { house, owner: house.owner, address, status };
}

test('a call runs the routine with its method, query and body', async () => {
  const { house, owner, address } = await hooked();
  const form = new FormData();
  form.append('a', '1');
  const deep = '['.repeat(150) + ']'.repeat(150);
  for (const [method, sent, body] of [
    ['POST', '\uFEFF{"n": [1]}', { n: [1] }],
    ['PUT', new URLSearchParams('a=1&a=2&b=é'), { a: '1,2', b: 'é' }],
    ['POST', form, { a: '1' }],
    ['POST', 'plain words', 'plain words'],
    ['POST', deep, deep],
    ['GET', undefined, ''],
  ]) {
    const response = await fetch(`${address}?x=1&x=2`, { method, body: sent });
    expect([response.status, await response.json()]).toEqual([202, { ok: true, routine: 'morning' }]);
    await house.idle();
    expect(JSON.parse(owner.news())).toEqual({
      webhook: { method, query: { x: '1,2' }, body, received: expect.stringMatching(/^2027-01-04T07:00:00/) },
    });
  }
});

test('the address is not on disk in the clear', async () => {
  const { house, address } = await hooked();
  expect(onDisk(house.home, address.split('/').at(-1))).toBe(false);
});

test('a wrong address, method or size, or a paused routine, starts nothing', async () => {
  const { house, owner, address, status } = await hooked('tell("Called")');
  const post = (bytes) => ({ method: 'POST', body: 'x'.repeat(bytes) });
  for (const wrong of [
    address.replace(/\w{48}$/, '0'.repeat(48)),
    address.slice(0, -1),
    address.replace('morning', 'other'),
  ])
    expect(await status({}, wrong)).toBe(404);
  expect([await status({ method: 'HEAD' }), await status(post(256 * 1024 + 1))]).toEqual([405, 413]);
  expect(await status(post(256 * 1024))).toBe(202);
  await owner.tap('Pause');
  expect(await status()).toBe(409);
  await house.idle();
  expect(count(owner, 'Called')).toBe(1);
});

test('it takes 30 calls a minute, and each that it accepted runs even after a restart', async () => {
  const { house, owner, status } = await hooked('tell("Called")');
  await house.core.queue.stop();
  const statuses = await Promise.all(Array.from({ length: 32 }, () => status()));
  expect(statuses.sort()).toEqual([...Array(30).fill(202), 429, 429]);
  house.clock.jumpTo(house.clock.now() + MINUTE);
  expect(await status()).toBe(202);
  await house.restart();
  expect(count(owner, 'Called')).toBe(31);
});

test('a new address replaces the old, and none outlives its routine', async () => {
  const { owner, address, status } = await hooked('');
  await owner.tap('New address');
  const next = addressIn(await owner.tap('Yes, replace it'));
  expect([await status({}, address), await status({}, next)]).toEqual([404, 202]);
  await owner.tap('Delete');
  await owner.tap('Yes, delete it');
  expect(await status({}, next)).toBe(404);
});
