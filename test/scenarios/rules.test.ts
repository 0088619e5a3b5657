import { expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

async function start() {
  const office = postOffice();
  const house = await startHouse({ extra: [office.feature] });
  const propose = (person, ...edits) => {
    house.model.script(call('settings', { resource: 'rule', edits }));
    return person.say('A rule, please');
  };
  const file = async (person, to) => {
    house.model.script(call('post_file', { to }), 'Ready.');
    await person.say(`File ${to}`);
    return person.tap('Do it once');
  };
  return Object.assign(house, { office, propose, file });
}

const landlord = {
  text: 'Ask about the landlord',
  verdict: 'ask',
  when: { capabilities: ['post.file'], args_contain: ['Landlord'] },
};

test('a rule said in words is shown, enforced only once confirmed, and can be undone', async () => {
  const { owner, model, office, propose, file } = await start();
  model.script(call('settings', { resource: 'rule' }));
  expect(await propose(owner, { set: landlord })).toContain('Ask first: file a letter, when it contains “Landlord”.');
  expect(model.requests[1].last).toContain('args_contain');
  expect(await file(owner, 'landlord 1')).toBe('Done.');

  await owner.tap('Confirm');
  expect(await file(owner, 'landlord 2')).toContain('because of the rule “Ask about the landlord”');
  await owner.tap('Deny');
  expect(await file(owner, 'plumber')).toBe('Done.');

  expect(await owner.tap('Undo')).toContain('Undone');
  expect(await owner.tap('Undo')).toContain('already was');
  expect(await file(owner, 'landlord 3')).toBe('Done.');
  expect(office.done).toEqual(['file landlord 1', 'file plumber', 'file landlord 3']);
});

test('a rule is made and edited with buttons and no model, through a restart', async () => {
  const house = await start();
  const { owner, model } = house;
  await owner.say('/rules');
  await owner.tap('Add a rule');
  await owner.say('No letters');
  await owner.tap('Never');
  await house.restart();
  await owner.tap('send a letter');
  await owner.tap('Done');
  expect(await owner.say('  tax office ; bank')).toContain(
    'Never: send a letter, when it contains “tax office” / “bank”.',
  );
  await owner.tap('Confirm');
  await owner.tap('Open');
  await owner.tap('What happens');
  expect(await owner.tap('Ask first')).toContain('What happens: Never → Ask first');
  expect(model.requests).toEqual([]);
});

test('a confirmation that no longer matches what was shown does nothing', async () => {
  const { owner, propose, core } = await start();
  await propose(owner, { set: landlord });
  await owner.tap('Confirm');
  const { id } = await core.db.table('rules').first();
  await propose(owner, { id, set: { verdict: 'allow' } });
  const stale = structuredClone(owner.last);
  await propose(owner, { id, set: { when: { args_contain: null } } });
  await owner.tap('Confirm');
  expect(await owner.tap('Confirm', stale)).toContain('changed since');
  expect((await core.db.table('rules').first()).rule).toMatchObject({
    verdict: 'ask',
    when: { capabilities: ['post.file'] },
  });
});

test('a member can tighten their own rules only, and nobody sees another’s', async () => {
  const house = await start();
  const { owner, model, propose, file, core } = house;
  const ana = await house.pair({ member: 'Ana' });
  await propose(owner, { set: landlord });
  await owner.tap('Confirm');
  const { id } = await core.db.table('rules').first();
  for (const [edit, why] of [
    [{ set: { ...landlord, verdict: 'allow' } }, 'Only the owner'],
    [{ set: { ...landlord, everyone: true } }, 'Only the owner'],
    [{ set: { ...landlord, when: { capabilities: ['post.burn'] } } }, 'no action named'],
    [{ id, remove: true }, 'can’t find'],
  ]) {
    await propose(ana, edit);
    expect(model.requests.at(-1).last).toContain(why);
  }
  await ana.say('/rules');
  expect(ana.buttons).not.toContain(landlord.text);
  expect(await file(ana, 'landlord')).toBe('Done.');
});

test('where a card cannot be edited, its outcome is told once however often it was shown', async () => {
  const { owner, propose, core } = await start();
  core.channels.get('telegram').edit = undefined;
  await propose(owner, { set: landlord });
  await owner.say('/needs');
  expect((await owner.tap('Confirm')).match(/✓ Confirm/g)).toHaveLength(1);
});

test('a rule that could match nothing is refused, and a typed address stands for its host', async () => {
  const { owner, model, web, propose } = await start();
  const never = (when, everyone) => ({ set: { text: 'Keep out', verdict: 'block', when, everyone } });
  for (const [edit, why] of [
    [never({ hosts: [`${web.url}/`] }), 'is not a host'],
    [never({ hosts: ['*.example.com'] }), 'is not a host'],
    [never({ source: 'chat' }), 'Nothing comes from'],
    [never({ roles: ['guest'] }), 'must be for the whole house'],
    [never({ roles: ['kids'] }, true), 'Nobody in the house is “kids”'],
    [never({ people: [99] }, true), 'Nobody in the house'],
  ]) {
    await propose(owner, edit);
    expect(model.requests.at(-1).last).toContain(why);
  }

  await propose(owner, never({ hosts: ['example.com'] }));
  for (const label of ['Confirm', 'Open', 'Only at these hosts']) await owner.tap(label);
  expect(await owner.say(`${web.url}/news, Example.org/`)).toContain(`at ${web.host} / example.org.`);
  await owner.tap('Confirm');
  model.script(call('web_read', { url: `${web.url}/other` }));
  await owner.say(`Read ${web.url}/other`);
  expect(web.requests).toEqual([]);
});

test('a rule for some of the house says for whom, and binds only them', async () => {
  const house = await start();
  const { owner, propose, file, office } = house;
  const ana = await house.pair({ member: 'Ana' });
  const when = { capabilities: ['post.file'], people: [ana.id] };
  const shown = await propose(owner, { set: { text: 'Not Ana', verdict: 'block', everyone: true, when } });
  expect(shown).toContain('Never: file a letter, for Ana.');
  expect(shown).toContain('Only for these people: Ana');
  await owner.tap('Confirm');
  house.model.script(call('post_file', { to: 'bank' }));
  await ana.say('File it');
  expect(house.model.requests.at(-1).last).toContain('Not Ana');
  await file(owner, 'plumber');
  expect(office.done).toEqual(['file plumber']);
});
