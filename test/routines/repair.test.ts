import { expect, test } from 'vitest';
import { HOUR } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { add, change, posted, routine } from './support.ts';

const REDO = 'Redo with the agent';

const testOf = (name, result, says) => ({
  name,
  now: '2027-01-04T08:00:00Z',
  responses: [{ capability: 'http.getJSON', result }],
  expect: [{ capability: 'notify.send', contains: [says] }],
});

/** A routine that has just broken, because its service moved `dish` into `today`. */
async function broken() {
  const house = await startHouse();
  const { web, model, owner } = house;
  const params = [{ name: 'greeting', label: 'Greeting', type: 'text', default: 'Lunch' }];
  const version = (dish, tests) => ({
    ...routine(house, `const menu = get('/menu'); tell(params.greeting + ': ' + ${dish}.trim())`, { params }),
    description: 'Tells me the dish of the day.',
    tests,
  });
  const first = version('menu.dish', [testOf('the old shape', { dish: 'Onion soup' }, 'Onion soup')]);
  await house.command('routines.import', { files: [{ id: 'morning', routine: first }], active: true });
  await change(house, 'Greeting', 'Today');
  web.pages['/menu'] = { today: { dish: 'Baked mackerel' } };
  await house.pass(2 * HOUR);
  expect(owner.buttons).toEqual(['Run again', REDO]);
  const draft = (dish) => version(dish, [testOf('the new shape', { today: { dish: 'Pea risotto' } }, 'Pea risotto')]);
  const read = call('http_getJSON', { url: `${web.url}/menu` });
  const redo = (...drafts) => {
    model.script(read, call('notify_send', { text: 'Today: Baked mackerel' }), 'Done.', ...drafts);
    return owner.tap(REDO);
  };
  return { house, owner, model, web, draft, read, redo, good: draft('(menu.today || menu).dish') };
}

test('a repair must pass the old tests too, waits as a lesson, and keeps the old version', async () => {
  const { house, owner, model, draft, redo, good } = await broken();
  good.manifest.capabilities.push('ask.owner');
  expect(await redo(draft('menu.today.dish'), good)).toMatch(
    /broke: .*undefined.*old tests among them.*It did: read 127.*It would: .*Today: Baked mackerel.*start being able to: ask/s,
  );
  expect(model.requests[0].last).toMatch(/dish of the day.*<data>.*"greeting":"Today"/s);
  expect(model.requests[4].last).toContain('the old shape');
  expect(await owner.tap('See the changes')).toMatch(/^\+.*menu.today \|\| menu/m);
  expect(await owner.say('/routines morning')).toContain('It broke');
  await house.restart();
  expect(await owner.tap('Accept')).toMatch(/repaired version is in place.*Next run/s);
  expect(await owner.say('/run morning')).toBe('Today: Baked mackerel');
  await owner.tap('Versions');
  expect(owner.buttons.map((label) => label.split(' · ')[1])).toEqual(['Repaired', 'Settings changed', 'Installed']);
});

test('the redo changes nothing, and says so when it cannot do the task either', async () => {
  const { house, owner, model, web, read } = await broken();
  delete web.pages['/menu'];
  model.script([read, call('http_postJSON', { url: `${web.url}/order`, body: {} })], 'The menu is gone.');
  expect(await owner.tap(REDO)).toContain('couldn’t do the task of “Morning” either');
  expect([posted(house), owner.buttons]).toEqual([[], ['Try again']]);
});

test('a rejected repair changes nothing, and one for an older version is withdrawn', async () => {
  const { house, owner, redo, good } = await broken();
  await redo(good);
  await owner.tap('Reject');
  expect(await owner.say('/routines morning')).toContain('It broke');
  await redo(good);
  const card = structuredClone(owner.last);
  await add(house, 'tell("By hand")');
  await owner.tap('Accept', card);
  expect(await owner.say('/run morning')).toBe('By hand');
});

test('a routine whose helper now needs more stops, and its repair shows what it would newly touch', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  const helper = (...more) =>
    add(house, 'return "Good morning"', { id: 'words', active: false, capabilities: ['notify.send', ...more] });
  const body = 'tell(routines.run("words"))';
  await helper();
  await add(house, body, { capabilities: ['notify.send'], uses: ['words'] });
  await helper(`http.postJSON:${web.host}`);
  await house.pass(2 * HOUR);
  expect(owner.news()).toMatch(/broke, so I stopped it.*http.postJSON/s);
  const draft = routine(house, body, { capabilities: ['notify.send', `http.postJSON:${web.host}`], uses: ['words'] });
  model.script(call('notify_send', { text: 'Good morning' }), 'Done.', {
    ...draft,
    tests: [testOf('greets', null, 'Good')],
  });
  expect(await owner.tap(REDO)).toMatch(/start being able to: .*127\.0\.0\.1/);
  await owner.tap('Accept');
  expect(await owner.say('/run morning')).toBe('Good morning');
});
