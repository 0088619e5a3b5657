import { expect, test } from 'vitest';
import { FIRST_DAY, feedOf, headlines } from '../compiler/feed.ts';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';

const NEXT_DAY = ['Bridge repainted', 'Market moves indoors', 'Swifts are back', 'Tax office closed'];
const NEXT_MESSAGE = `Top headlines:\n${NEXT_DAY.slice(0, 3).join('\n')}`;

/** Scripts the model for the whole story, and returns the request that begins it. */
function prepare({ model, web }) {
  const { request, read, message, routine, blind } = headlines(web);
  model.script(read, call('notify_send', { text: message }), 'That is what you would get.', routine(), blind);
  return request;
}

test('the built program does a task once, makes a routine of it, and runs that after a crash with no model', async () => {
  const program = await startProgram();
  const { owner, model, web } = program;
  await owner.say(prepare(program));
  await owner.hears(FIRST_DAY[2]);
  await owner.tap('Turn into a routine');
  const card = await owner.hears('“Morning headlines” passed');
  expect(card.text).toMatch(/08:00.*Europe\/Lisbon/s);
  expect(card.text).toContain(web.host);
  expect(model.requests).toHaveLength(5);

  await program.kill();
  web.pages['/feed'] = feedOf(...NEXT_DAY);
  await program.start();
  await owner.say('/run morning-headlines');
  expect((await owner.hears(NEXT_DAY[0])).text).toContain(NEXT_MESSAGE);
  expect(model.requests).toHaveLength(5);
});

test('the routine then runs at 08:00 every day, through restarts, with no model', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  await owner.say(prepare(house));
  await owner.tap('Turn into a routine');
  web.pages['/feed'] = feedOf(...NEXT_DAY);

  for (const day of ['2027-01-04', '2027-01-05']) {
    await house.restart();
    await house.pass(`${day}T07:59:59Z`);
    expect(owner.news()).toBe('');
    await house.pass(`${day}T08:00:30Z`);
    expect(owner.news()).toBe(NEXT_MESSAGE);
  }
  expect(model.requests).toHaveLength(5);
});
