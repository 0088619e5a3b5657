import { expect, test } from 'vitest';
import { DAY } from '../../domain/core/index.ts';
import { install, routineBySlug, routineCard, subjectOf } from '../../domain/routines/index.ts';
import { routineSchema } from '../../domain/script/index.ts';
import { startHouse } from '../support/house.ts';
import { add, history, routine } from './support.ts';

test('the card says what passed, when it runs, what it may touch and what it costs', async () => {
  const house = await startHouse();
  const { core, owner } = house;
  const capabilities = ['gmail.search', 'gmail.archive', 'http.getJSON:api.open-meteo.com'];
  const definition = routineSchema.parse(
    routine(house, '', { name: 'Rain and newsletters', schedule: '0 7 * * 1-5', capabilities }),
  );
  const session = { core, person: await core.people.get(owner.id), scope: { personId: owner.id, source: 'person' } };
  const installed = await install(core, session.scope, definition, { active: true });
  await core.conversation.tell(session.scope, await routineCard(session, installed.routine, 9));
  await house.idle();
  expect(owner.last.text.split('\n')).toEqual([
    '“Rain and newsletters” passed 9 checks.',
    'Weekdays at 07:00.',
    'Next run: Tue 5 Jan, 07:00 (Europe/Lisbon).',
    'It may: read your mail, archive mail and read api.open-meteo.com.',
    'About $0.00 a run.',
    'To run it at any time: /run rain-and-newsletters',
  ]);
  expect(owner.buttons).toEqual(expect.arrayContaining(['Run now', 'Pause', 'See the code', 'Runs', 'Delete']));
  expect(await owner.tap('See the code')).toContain('async function run()');

  expect((await install(core, session.scope, definition)).outcome).toBe('unchanged');
  const namesake = await install(core, session.scope, { ...definition, description: 'Another' });
  expect(namesake.routine.slug).toBe('rain-and-newsletters-2');
});

test('/run takes an id, a name or an unambiguous start, and otherwise asks', async () => {
  const house = await startHouse();
  const { owner } = house;
  expect(await owner.say('/run')).toContain('no routines yet');
  await add(house, 'tell("One")', { id: 'news', name: 'Notícias do dia' });
  await add(house, 'tell("Two")', { id: 'newsletters', name: 'Tidy up' });
  for (const words of ['news', ' NEWS ', 'noticias do  dia', '"Notí"'])
    expect(await owner.say(`/run ${words}`)).toBe('One');
  expect(await owner.say('/run newsl')).toBe('Two');
  expect(await owner.say('/run new')).toBe('Which routine?');
  expect(await owner.tap('Tidy up')).toBe('Two');
  expect(await owner.say('/run rain')).toContain('no routine called “rain”');
});

test('routines are private, from the owner too, and two people may use the same id', async () => {
  const house = await startHouse();
  const { core, owner } = house;
  const ana = await house.pair({ member: 'Ana' });
  const secret = routineSchema.parse(routine(house, 'log("hers"); tell("For Ana")', { name: 'Secret' }));
  const { routine: hers } = await install(core, { personId: ana.id, source: 'person' }, secret, { slug: 'morning' });
  expect(await owner.say('/run morning')).toContain('no routine called');
  await add(house, 'tell("For the owner")');
  expect([await ana.say('/run morning'), await owner.say('/run morning')]).toEqual(['For Ana', 'For the owner']);
  expect(await history(house)).toEqual([expect.stringContaining('Morning')]);

  const { id: runId } = await core.runs
    .query()
    .where({ subject: subjectOf(hers) })
    .first();
  for (const name of ['show', 'run', 'pause', 'resume', 'code', 'runs', 'log', 'delete']) {
    const report = await house.command(`routine.${name}`, { id: hers.id, runId, sure: true });
    expect(report).toMatchObject({ ok: false, text: expect.stringContaining('can’t find') });
  }
});

test('deleting asks first, then ends its schedule and its open questions', async () => {
  const house = await startHouse();
  const { owner } = house;
  await add(house, `ask.owner({ question: 'Well?', options: ['Yes', 'No'] })`, { capabilities: ['ask.owner'] });
  await owner.say('/run morning');
  const question = owner.last;
  await owner.say('/routines');
  await owner.tap('Morning');
  expect(await owner.tap('Delete')).toContain('can’t be undone');
  expect(await owner.tap('Yes, delete it')).toBe('“Morning” is deleted.');
  expect(question.buttons).toEqual([]);
  await house.pass(2 * DAY);
  expect(owner.news()).toBe('');
  expect(await owner.say('/routines')).toContain('no routines yet');
});

test('each version is a revision, and undoing one brings back its code and schedule', async () => {
  const house = await startHouse();
  const { core, owner } = house;
  await add(house, 'tell("First " + now())');
  expect((await add(house, 'tell("First " + now())')).text).toBe('morning: already installed');
  expect((await add(house, 'tell("Second")', { schedule: '0 9 * * *' })).text).toBe('morning: updated');
  const revisions = await core.revisions.history(owner.id, subjectOf(await routineBySlug(core, owner.id, 'morning')));
  expect(revisions).toHaveLength(2);
  await core.revisions.undo(owner.id, revisions[0].id);
  await house.pass(DAY);
  expect(owner.news()).toBe('First 2027-01-04T08:00:00Z');
});
