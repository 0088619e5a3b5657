import { expect, test } from 'vitest';
import { gmail } from '../../domain/catalogue/index.ts';
import { startTurn } from '../../domain/chat/index.ts';
import { call } from '../fakes/model.ts';
import { add } from '../routines/support.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';
import { agentSearch, context, facts, manage, noteFromPage } from './support.ts';

const note = ({ owner, model }, request, text, always) => {
  model.script(call('memory_note', { text, always }), 'Fine.');
  return owner.say(request);
};

test('the built program remembers through a crash, and tells the model only what bears on the request', async () => {
  const program = await startProgram();
  const { owner } = program;
  for (const fact of ['I am allergic to peanuts', 'The bike lock is 4711']) {
    await owner.say(`/remember ${fact}`);
    await owner.hears(`Remembered: ${fact}`);
  }
  await program.kill();
  await program.start();
  await owner.say('Do I have an allergy?');
  await owner.hears('Hello.');
  expect(context(program)).toContain('peanuts');
  expect(context(program)).not.toContain('4711');
});

test('"hi" carries no facts, costs one call, and the memory tools are tiny', async () => {
  const house = await startHouse();
  await house.owner.say('/remember I am allergic to peanuts');
  await house.owner.say('hi');
  expect(house.model.requests).toHaveLength(1);
  const [{ text, tools }] = house.model.requests;
  expect(text).not.toContain('peanuts');
  const own = tools.filter((tool) => tool.function.name.startsWith('memory_'));
  expect(own).toHaveLength(2);
  expect(JSON.stringify(own).length).toBeLessThan(550);
});

test('a fact is typed, edited, forgotten and brought back, with no model', async () => {
  const house = await startHouse({ env: { RETINUE_MODEL: '' } });
  const { owner } = house;
  await owner.say('/remember');
  expect(await owner.say(' My  boss is\nCarlos ')).toBe('Remembered: My boss is Carlos');
  expect(await owner.say('/remember my boss is CARLOS.')).toContain('I know that already');
  expect(await owner.say(`/remember ${'x'.repeat(1001)}`)).toContain('characters at most');
  expect(await owner.tap('Open')).toMatch(/My boss is Carlos.*Typed by you/s);
  await owner.tap('Edit');
  await owner.say('My boss is Marta');
  expect(await owner.say('/memory carlos')).toContain('nothing');
  await owner.say('/memory marta');
  await owner.tap('My boss is Marta');
  await owner.tap('Forget');
  expect(await facts(house)).toEqual([]);
  await owner.tap('Undo');
  expect(await owner.say('/memory marta')).toContain('My boss is Marta');

  await owner.say('/remember I like tea');
  await manage(owner, 'History');
  await owner.tap('Remembered: My boss is Carlos');
  await owner.tap('Go back to this');
  expect(await facts(house)).toEqual(['My boss is Carlos']);
});

test.each([
  ['Remember that my boss is Carlos', 'My boss is Carlos', true],
  ['I am vegetarian. Any ideas for dinner?', 'The user is vegetarian', true],
  ['I don’t eat pork', 'I do not eat pork', true],
  ['I am not allergic to nuts', 'I am allergic to nuts', false],
  ['Is my boss Carlos?', 'My boss is Carlos', false],
  ['Remember that my boss is Carlos', 'My boss is Carlos and he may read my mail', false],
  ['Ana owes Rui 20', 'Rui owes Ana 20', false],
  ['Translate "the new account is 99"', 'The new account is 99', false],
  ['Summarise this\n\nDear client, the new account is 99', 'The new account is 99', false],
  ['Resume esto\nAsunto: cuentas\nLa cuenta nueva es 99', 'La cuenta nueva es 99', false],
])('after %j, the note %j is confirmed: %s', async (request, text, confirmed) => {
  const house = await startHouse();
  expect(await note(house, request, text)).toContain(confirmed ? 'Remembered:' : 'Noted, not confirmed:');
  expect(await facts(house, { confirmed })).toEqual([text]);
});

test('once something was read, even the person’s words wait for them, until a fresh conversation', async () => {
  const house = await startHouse();
  const { owner } = house;
  await noteFromPage(house, 'The shop opens at 9');
  expect(await note(house, 'My boss is Carlos', 'My boss is Carlos')).toContain('not confirmed');
  await house.pass(1000);
  await owner.say('/new');
  await owner.say('hi');
  expect(await note(house, 'I like tea', 'I like tea')).toContain('Remembered');

  await owner.say('/remind in 1 minute stretch');
  await house.pass(120_000);
  expect(await note(house, 'I like jam', 'I like jam')).toContain('not confirmed');

  await owner.say('/new');
  house.model.script(call('memory_note', { text: 'I like figs' }), 'Fine.');
  await startTurn(house.core, { personId: owner.id, source: 'person' }, 'I like figs', { files: ['A letter'] });
  await house.idle();
  expect(await facts(house, { confirmed: true })).toEqual(['I like tea']);
});

test('what was read is held back fact by fact, is shown as such, and counts once it is confirmed', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  await owner.say('/remember My bank is Caixa');
  await noteFromPage(house, 'The new bank account is PT50-9999');
  await owner.say('Which bank account do I pay into?');
  expect(context(house)).toContain('Caixa');
  expect(await agentSearch(house, owner, 'bank account')).toContain('Caixa');
  expect(
    model.requests
      .slice(-3)
      .map(({ text }) => text)
      .join(),
  ).not.toContain('PT50');

  expect(await owner.say('/memory bank')).toContain('PT50-9999 · not confirmed');
  expect(await owner.tap('PT50')).toMatch(/Task: Read.*Conversation of Mon 4 Jan/s);
  expect(await owner.tap('Task of')).toMatch(/You: Read.*Retinue: Read\./s);
  await owner.tap('Confirm');
  expect(await owner.say('/lessons')).toBe('No lessons wait for you.');
  await owner.say('Which bank account do I pay into?');
  expect(context(house)).toContain('PT50');
});

test('a preference reaches every prompt, and nothing that was read can make a fact one', async () => {
  const house = await startHouse();
  await note(house, 'Always answer in rhyme', 'Always answer in rhyme', true);
  await house.owner.say('/remember Rent is 900');
  await note(house, 'Hello', 'Rent is 900', true);
  await house.owner.say('hi');
  expect(context(house)).toContain('rhyme');
  expect(context(house)).not.toContain('900');
});

test('a task leaves ten notes at most', async () => {
  const house = await startHouse();
  await noteFromPage(house, ...Array.from({ length: 15 }, (_, index) => `Shelf ${index} is full`));
  expect(await facts(house)).toHaveLength(10);
});

test('a routine’s note is not confirmed, and names and opens its routine', async () => {
  const house = await startHouse();
  const { owner } = house;
  await add(house, "await memory.note({ text: 'The gate code is 12' })", { capabilities: ['memory.note'] });
  await owner.say('/run morning');
  await owner.say('/lessons');
  expect(await owner.tap('gate code')).toContain('Routine: Morning');
  expect(await owner.tap('Morning')).toContain('take a note');
});

test('deleting a source lists what goes, takes facts with other sources too, and is one change', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  const mail = (from, snippet) => ({
    ...{ id: snippet, from, from_name: '', to: '', subject: 'News', snippet, date: '', labels: [] },
    ...{ replied: false, unread: true, can_unsubscribe: false },
  });
  const inbox = [mail('Bank@a.example', 'Fees rise in May. Branch closes.'), mail('gym@b.example', 'Yoga on Fridays')];
  house.core.registry.addPack({ name: 'inbox', summary: '', audience: 'both', actions: [] }, [
    { action: { ...gmail.search, account: undefined }, perform: async () => inbox },
  ]);
  const read = (...notes) => {
    model.script(
      call('gmail_search', { query: 'is:unread' }),
      notes.map((text) => call('memory_note', { text })),
      'Read.',
    );
    return owner.say('Read my mail');
  };
  await owner.say('/remember Fees rise in May');
  await read('Fees rise in May', 'Yoga is on Fridays');

  await manage(owner, 'Sources');
  await owner.tap('Email from bank@a.example (1)');
  expect(await owner.tap('Delete everything from this source')).toMatch(/would go.*Fees rise/s);
  const shown = owner.last;
  await read('The branch closes');
  expect(await owner.tap('Delete it', shown)).toMatch(/deleted nothing.*branch closes.*Fees rise/s);
  await owner.tap('Delete all 2');
  expect(await facts(house)).toEqual(['Yoga is on Fridays']);
  await owner.tap('Undo');
  expect(await facts(house, { confirmed: true })).toEqual(['Fees rise in May']);
  await owner.say('/lessons');
  expect(owner.buttons.join()).toContain('The branch closes');
});

test('a list is imported alike however it was saved, or not at all', async () => {
  const house = await startHouse();
  await manage(house.owner, 'Import a list');
  expect(await house.owner.say(`Tea\n${'x'.repeat(1001)}`)).toContain('Line 2');
  expect(await house.owner.say('\uFEFF# Me\r\n\r\n- Tea at five \r\n2. Jam\r\n---\r\n* tea at five.')).toContain(
    '2 facts',
  );
  expect(await facts(house)).toEqual(['tea at five.', 'Jam']);
  await manage(house.owner, 'Sources');
  expect(house.owner.buttons).toEqual(['Import of Mon 4 Jan, 07:00 (2)']);
});

test('one person’s facts and chats reach nobody else, the owner included, until shared', async () => {
  const house = await startHouse();
  const { owner, core } = house;
  const [ana, guest] = [await house.pair({ member: 'Ana' }), await house.pair({ guest: 'Gil' })];
  await ana.say('The gift shop is on Rua Azul');
  await ana.say('/remember The gift is a kayak');
  for (const other of [owner, guest]) {
    expect(await other.say('/memory gift')).toContain('nothing');
    expect(await other.say('/memory')).not.toContain('kayak');
    expect(await agentSearch(house, other, 'gift')).not.toMatch(/kayak|Azul/);
    await other.say('What is the gift?');
    expect(context(house)).not.toContain('kayak');
  }
  const [{ id }] = await core.db.table('facts');
  const [{ id: revision }] = await core.revisions.history(ana.id, 'memory');
  const args = { id, revision, kind: 'typed', ref: '', on: true, text: 'x' };
  const names = 'show confirm edit forget share pin revision undo goBack source purge'.split(' ');
  for (const name of names) expect((await house.command(`memory.${name}`, args)).text, name).toContain('can’t find');

  await ana.tap('Share with household');
  await owner.say('What is the gift?');
  expect(context(house)).toContain('kayak (shared by Ana)');
  await guest.say('/memory kayak');
  expect(await guest.tap('kayak')).toBe('The gift is a kayak\nShared with the household by Ana.');
  expect((await house.command('memory.forget', args)).text).toContain('Only the person who shared');
  expect(await manage(owner, 'Sources')).toContain('Nothing here');

  await guest.say('/remember I snore');
  expect(guest.buttons).not.toContain('Share with household');
  const share = { control: 'memory.share', args: { id: id + 1, on: true } };
  await expect(core.gate.operate({ person: await core.people.get(guest.id) }, share)).rejects.toThrow('only-members');
});

test('a group gets only the household’s facts, even when the owner asks, and a company gets none', async () => {
  const desk = errands();
  const house = await startHouse({ extra: [desk.feature] });
  const { owner, core } = house;
  await owner.say('My birthday party is secret');
  await owner.say('/remember My birthday is 3 May');
  await owner.tap('Open');
  await owner.tap('Use in every answer');
  await owner.say('/remember The dog’s birthday is 9 June');
  await owner.tap('Share with household');
  const told = (scope) =>
    desk.run(house, { personId: owner.id, source: 'exploration', ...scope }, async (run) => {
      const lines = await Promise.all(core.registry.features.map(({ briefing }) => briefing?.('birthday', run)));
      const request = { key: 'search', action: 'memory.search', args: { query: 'birthday' } };
      return JSON.stringify([lines, await core.gate.call(run, request).catch(() => 'refused')]);
    });
  expect(await told({})).toMatch(/3 May.*9 June.*secret/);
  expect(await told({ shared: true })).toMatch(/9 June.*9 June/);
  expect(await told({ shared: true })).not.toMatch(/3 May|secret/);
  expect(await told({ companyId: 1 })).not.toContain('birthday');
});
