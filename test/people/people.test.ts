import { expect, test } from 'vitest';
import { DAY, MINUTE, personHolder } from '../../domain/core/index.ts';
import { onDisk } from '../admin/support.ts';
import { call } from '../fakes/model.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { browse, codeIn, rowsOf, type } from './support.ts';

const MODELS = { RETINUE_MODEL: 'openai/gpt-4o', RETINUE_OTHER_MODELS: 'openai/gpt-4.1, openai/gpt-4o-mini' };

/** Ana is a member, and answers for the guest Gil. */
async function household(env = {}) {
  const [office, desk] = [postOffice(), errands()];
  const house = await startHouse({ env, extra: [office.feature, desk.feature] });
  const { owner } = house;
  const [ana, gil] = [await house.pair({ member: 'Ana' }), house.stranger()];
  await browse(owner, '/people', 'Invite a guest');
  await owner.say('Gil');
  await gil.say(codeIn(await owner.tap('Ana')));
  const file = async (to) => {
    house.model.script(call('post_file', { to }), 'Ready.');
    await gil.say(`File ${to}`);
    return gil.tap('Do it once');
  };
  return Object.assign(house, { ana, gil, office, desk, file });
}

test('an invite brings in one new person, once, and never opens someone of the same name', async () => {
  const house = await household();
  const { owner, ana } = house;
  await ana.say('/remind in 1 hour water the fern');
  await browse(owner, '/people', 'Invite a member');
  const invite = await owner.say('ana');
  expect(invite).toContain('a different person');
  const [first, second] = [house.stranger(), house.stranger()];
  expect(await first.say(codeIn(invite))).toContain('Hello');
  expect(await first.say('/remind')).not.toContain('fern');
  expect(await second.say(codeIn(invite))).toBe('');

  await ana.say('/people');
  expect(ana.buttons).toEqual(['Ana · Member', 'Gil · Guest']);
  await ana.tap('Gil');
  expect(ana.buttons).toEqual(['Back']);
});

test('a guest can only ask, and their changes wait for the person responsible', async () => {
  const { owner, ana, gil, office, file } = await household();
  owner.news();
  expect(await file('taxes')).toBe('That needs a yes, so I asked Ana in private.');
  expect(ana.last.text).toContain('Gil wants to file a letter');
  expect([owner.news(), office.done]).toEqual(['', []]);
  await ana.tap('Approve once');
  expect([gil.last.text, office.done]).toEqual(['Done.', ['file taxes']]);
  expect(gil.buttons).toEqual([]);
  expect(await gil.say('/run anything')).toContain('Guests can’t');
  expect(await gil.say('/settings')).toContain('of $0.25');
});

test('a guest can become a member, but nobody becomes a guest and the owner stays', async () => {
  const { owner, ana, model } = await household();
  await browse(owner, '/people', 'Gil', 'Role', 'Member', 'Confirm');
  expect(await owner.tap('Open')).toContain('Gil · Member');
  model.script(call('settings', { resource: 'person', edits: [{ id: ana.id, set: { role: 'guest' } }] }));
  await owner.say('Make Ana a guest');
  expect(model.requests.at(-1).last).toContain('no other role can change');
  expect(await browse(owner, '/people', 'Owner', 'Remove')).toBe('The owner can’t be removed.');
});

test('a person links and unlinks their own channels, and picks the usual one', async () => {
  const house = await household();
  const { ana, desk } = house;
  const link = () => browse(ana, '/settings', 'My channels', 'Link another');
  const [late, tablet] = [codeIn(await link()), house.stranger()];
  await house.pass(31 * MINUTE);
  expect(await tablet.say(late)).toBe('');
  await tablet.say(codeIn(await link()));
  await browse(tablet, '/settings', 'Usual channel', `…${tablet.chatId}`, 'Confirm');
  await desk.call(house, { personId: ana.id }, 'notify.send', { text: 'Rain' });
  expect(tablet.last.text).toBe('Rain');

  await tablet.say('/remind in 1 hour fern');
  await browse(ana, '/settings', 'My channels', `Unlink Telegram · …${tablet.chatId}`, 'Yes');
  expect(await tablet.say('/settings')).toBe('');
  await house.pass(DAY);
  expect([tablet.news(), ana.last.text]).toEqual(['', expect.stringContaining('fern')]);
  await browse(ana, '/settings', 'My channels');
  expect(ana.buttons.join()).not.toContain('Unlink');
});

test('the latest recovery code lets a person back in, once, however long after', async () => {
  const house = await household();
  const { ana } = house;
  const issue = async () => codeIn(await browse(ana, '/settings', 'My channels', 'recovery code'));
  const [replaced, code] = [await issue(), await issue()];
  await house.restart('2028-01-01T00:00:00Z');
  await house.pair({ member: 'Rui' });
  const [phone, other] = [house.stranger(), house.stranger()];
  expect(await phone.say(replaced)).toBe('');
  await phone.say(code.toLowerCase());
  expect(await phone.say('/settings')).toMatch(
    new RegExp(`Name: Ana.*Usual channel: Telegram · …${phone.chatId}`, 's'),
  );
  expect(ana.last.text).toContain('recovery code was just used');
  expect(await other.say(code)).toBe('');
});

test('a guest is not told to make routines or rules', async () => {
  const guest = await (await household()).pair({ guest: 'Zoe' });
  for (const command of ['/start', '/help', '/routines', '/rules'])
    expect(await guest.say(command)).not.toMatch(/into a routine|every morning|add a rule/);
});

test('a limit is at most the house’s, and the owner learns only that it was reached', async () => {
  const house = await household();
  const { owner, ana } = house;
  const limit = (amount) => type(owner, ['/people', 'Ana', 'Daily limit'], amount);
  expect(await limit('6')).toContain('at most the house’s, which is $5.00');
  await ana.say('hi');
  await limit('0.0001');
  // Lowering a limit must not tell whether someone has spent more than that.
  expect(await owner.say('/people')).toBe('People');
  expect(await ana.say('hi again')).toMatch(/^Your limit of \$0.0001 a day.*The owner can raise it in \/people\.$/);
  expect(await owner.say('hi')).toBe('Hello.');
  expect(await owner.say('/people')).toBe('People\nReached their limit today: Ana');
  expect((await owner.tap('Ana')).match(/\$[\d.]+/g)).toEqual(['$0.0001']);
  await house.pass(DAY);
  expect(await owner.say('/people')).toBe('People');
});

test('a person’s work keeps to their models, and a pick outside them is refused with the reason', async () => {
  const house = await household(MODELS);
  const { owner, ana, model } = house;
  const used = () => ana.say('hi').then(() => model.requests.at(-1).model);
  await browse(owner, '/people', 'Ana', 'Models', 'gpt-4.1', 'gpt-4o-mini', 'Done', 'Confirm');
  expect(await used()).toBe('gpt-4o-mini');
  expect(await type(ana, ['/settings', 'Model'], 'openai/gpt-4o')).toContain(
    'not among the models that the owner lets you use. Pick one of yours (openai/gpt-4.1 and openai/gpt-4o-mini)',
  );
  await browse(ana, '/settings', 'Model', 'gpt-4.1', 'Confirm');
  expect(await used()).toBe('gpt-4.1');
  await browse(owner, '/people', 'Ana', 'Models', 'gpt-4.1', 'Done', 'Confirm');
  expect(await used()).toBe('gpt-4o-mini');
});

test('removing someone ends their work and their data at once, and their guests become the owner’s', async () => {
  const house = await household();
  const { owner, ana, gil, model, office, file, core, telegram } = house;
  await core.vault.set(personHolder(ana.id), 'github', { token: 'hers' });
  await ana.say('/remind in 1 hour fern');
  await ana.say('The fern is dry');
  await file('taxes');
  expect(await browse(owner, '/people', 'Ana', 'Remove')).toContain('can’t be undone');
  expect(await ana.say('/remind')).toContain('fern');

  model.script((_request, hungUp) => new Promise((end) => hungUp.addEventListener('abort', () => end('drop'))));
  const asked = model.requests.length;
  telegram.say(ana.chatId, 'Think hard about the fern');
  await model.until(() => model.requests.length > asked);
  expect(await owner.tap('Confirm')).toContain('Gil wants to file a letter');
  expect(gil.last.text).toContain('your changes wait for Owner');
  await owner.tap('Approve once');
  expect(office.done).toEqual(['file taxes']);

  expect(await ana.say('Hello?')).toBe('');
  await house.pass(DAY);
  expect(ana.news()).toBe('');
  const rows = rowsOf(house);
  expect(JSON.stringify(rows)).not.toContain('fern');
  expect(Object.keys(rows).filter((table) => rows[table].some(({ personId }) => personId === ana.id))).toEqual([]);
  expect(await core.vault.names(personHolder(ana.id))).toEqual([]);
});

test('a recovery code and a sign-in link are never on disk in the clear, nor kept once sent', async () => {
  const house = await household();
  const { owner, core } = house;
  const secrets = [
    codeIn(await browse(owner, '/settings', 'My channels', 'recovery code')).split(' ')[1],
    /signin\/(\w+)/.exec(await owner.say('/admin'))[1],
  ];
  for (const secret of secrets) expect(onDisk(house.home, secret), secret).toBe(false);
  expect(await core.vault.names(`person:${owner.id}`)).toEqual([]);
});

test('a removal is confirmed as one', async () => {
  const { owner } = await household();
  expect(await browse(owner, '/people', 'Ana', 'Remove', 'Confirm')).toContain('Removed.');
});
