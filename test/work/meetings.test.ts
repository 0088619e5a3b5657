import { expect, test } from 'vitest';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { changeCompany, createCompany } from '../../domain/companies/index.ts';
import { HOUR, MINUTE } from '../../domain/core/index.ts';
import { calledOn } from '../../domain/meetings/speakers.ts';
import { COURIERS } from '../companies/support.ts';
import { houseOn } from '../contracts/channel-house.ts';
import { call } from '../fakes/model.ts';
import { fakeSignal, uuidOf } from '../fakes/signal.ts';
import { cast, reading, report, startWork } from './support.ts';

const talker = (words) => (read) => [
  read.brief.includes('Write its minutes') ? 'Decided: raise prices.' : read.task ? report(read, 'Raised') : words,
];
const everyone = { ana: talker('Raise them.'), bo: talker('Keep them.'), cy: talker('No view.') };
const speakers = ({ model }) => model.requests.splice(0).map((request) => reading(request).who);

test('the CEO meets agents in a private chat, picks who speaks, makes a task and keeps minutes', async () => {
  const house = await startWork();
  const { owner, model } = house;
  house.cast(everyone);
  await house.open(['Work', 'Meetings', 'New meeting']);
  await owner.say('Prices');
  await owner.tap('Everyone');
  expect(await owner.tap('I take part')).toMatch(/Ana.*Raise them.*Bo.*Keep them.*Cy.*No view/s);
  expect(model.requests.at(-1).last).toContain('Bo: Keep them.');
  expect(model.requests.some(({ tools }) => tools)).toBe(false);
  speakers(house);

  await owner.say('Bo, why?');
  await owner.tap('Speak to');
  await owner.tap('Only Ana');
  await owner.say('And what about Bo’s point?');
  expect(speakers(house)).toEqual(['bo', 'ana']);
  expect(await owner.tap('Make it a task')).toContain('Ana at Couriers finished “Raise them.”');
  expect(house.requestsOf('ana')[0].brief).toContain('(the person): Bo, why?');

  expect(await owner.tap('End with minutes')).toMatch(
    /Minutes: Prices\s+Decided: raise prices.*Kept in the company’s memory/s,
  );
  await house.give('cy', 'Carry on');
  expect(house.requestsOf('cy').at(-1).system).toContain('Decided: raise prices.');
  model.script('It is Monday.');
  expect(await owner.say('What day is it?')).toBe('It is Monday.');
});

test('a member calls a meeting: each turn is booked to its speaker, it gets the minutes, and they wait like its notes', async () => {
  const house = await startWork();
  const meet = call('company_meet', { title: 'Prices', agenda: 'Up or not?', participants: ['cy'] });
  house.cast({ ...everyone, bo: (read) => (read.brief.includes('Agenda') ? everyone.bo(read) : [meet]) });
  await house.give('bo', 'Settle the prices');
  const booked = await house.core.db.table('ledger').where({ purpose: 'meeting' }).orderBy('id').pluck('purses');
  expect(booked.map((purses) => purses.at(-1).split(':')[2])).toEqual(['bo', 'cy', 'bo', 'cy', 'bo']);
  expect(house.requestsOf('bo').at(-1).results).toEqual([expect.stringContaining('Decided: raise prices.')]);
  expect(await house.owner.say('/needs')).toMatch(/Keep this note\? Prices.*Decided: raise prices/s);
});

test('work that waits for a meeting goes on when a speaker leaves, and its waiting is not counted as work', async () => {
  const house = await startWork();
  const meet = call('company_meet', { title: 'Prices', agenda: 'Up or not?', participants: ['cy'] });
  const aMinuteLater = (answer, then) => async () => {
    house.clock.jumpTo(house.clock.now() + MINUTE);
    await then?.();
    return answer;
  };
  const pauseCy = () => changeCompany(house.core, house.companyId, ({ local }) => local.paused.push('member:cy'));
  house.cast({
    bo: ({ brief }) =>
      brief.includes('Agenda') ? [aMinuteLater('Up.', pauseCy)] : [aMinuteLater(meet), aMinuteLater('Left open.')],
  });
  await house.give('bo', 'Settle the prices');
  await house.pass(5 * HOUR);
  await house.restart();
  expect((await house.pieces())[0].state).toBe('waiting');
  await house.edit(({ file }) =>
    file.members.splice(
      file.members.findIndex(({ id }) => id === 'cy'),
      1,
    ),
  );
  expect(house.requestsOf('bo').at(-1).results).toEqual([expect.stringContaining('no minutes')]);
  expect(await house.open(['Work', 'Performance'])).toContain('1 done, 0 failed · 2 min');
});

test('in a Signal group, which has no threads, personas or buttons, agents sign their words and numbers steer', async () => {
  const signal = await fakeSignal({ mode: 'json-rpc' });
  const environment = { ...signal.environment, SIGNAL_MODE: 'websocket' };
  const shown = (user) => signal.messages.filter(({ to }) => (user ? to === uuidOf(user) : to.startsWith('group.')));
  const house = await houseOn({ ...signal, name: 'signal', environment, shown });
  const { core } = house;
  cast(house.model, everyone);
  const { id: companyId } = await createCompany(core, await core.people.owner(), COURIERS);
  async function inGroup(words, expected) {
    const { length } = shown();
    signal.say(1, words, { groupInfo: { groupId: 'office', groupName: 'Office' } });
    return signal.until(() =>
      shown()
        .slice(length)
        .find(({ text }) => text.includes(expected)),
    );
  }
  await inGroup('/group', '');
  const { id: chatId } = await core.conversation.chats().where({ isGroup: true }).first();
  await performAsOwner(core, { control: 'meeting.room', args: { companyId, chatId } });
  const args = { companyId, agenda: 'Prices', agents: ['ana', 'bo'], step: 'start' };
  await performAsOwner(core, { control: 'meeting.new', args });
  await signal.until(() => shown().some(({ text }) => text.includes('Keep them.')));
  expect(shown().at(-2).text).toMatch(/^Ana\s+Raise them/);

  const { text } = await inGroup('Bo, why?', 'Keep them.');
  expect(text).toMatch(/^Bo\s/);
  await house.idle();
  const [number] = /\d(?=\W+End with minutes)/.exec(text);
  expect((await inGroup(number, 'Minutes: Prices')).text).toContain('Decided: raise prices.');
  expect(speakers(house)).toEqual(['ana', 'bo', 'bo', 'ana']);
});

test('a meeting stops at its cap, and still has minutes', async () => {
  const house = await startWork();
  house.cast({ ana: talker('word '.repeat(300)), bo: talker('word '.repeat(300)) });
  await house.does('meeting.new', { agenda: 'Prices', agents: ['ana', 'bo'], rounds: 4, cap: 2500, step: 'start' });
  expect(house.owner.news()).toContain('Minutes: Prices');
  expect(house.model.requests.length).toBeLessThan(8);
  const spent = await house.core.db.table('ledger').pluck('amount');
  expect(spent.reduce((sum, amount) => sum + amount)).toBeLessThanOrEqual(2500);
  expect(
    (await house.does('meeting.new', { agenda: 'Alone', agents: ['ana'], rounds: 1, step: 'start' })).text,
  ).toContain('at least two');
});

test('a question is talked over before it is answered, and a forgotten talk gives the chat back', async () => {
  const house = await startWork();
  const { owner, model } = house;
  const ask = call('company_ask', { question: 'Van or bike?', options: ['Van', 'Bike'] });
  house.cast({ ana: ({ brief }) => [brief.includes('Agenda') ? 'The van is faster.' : ask, 'By van.'] });
  await house.give('ana', 'Deliver it');
  expect(await owner.tap('Talk with Ana')).toContain('The van is faster.');
  expect(model.requests.at(-1).last).toMatch(/Van or bike\?.*Deliver it/s);
  expect(await owner.tap('Van')).toContain('By van.');
  await house.pass(2 * HOUR);
  model.script('It is Monday.');
  expect(await owner.say('What day is it?')).toBe('It is Monday.');
});

test.each([
  ['Zoë, why?', ['zoe']],
  ['bo and ZOE: why?', ['bo', 'zoe']],
  ['Bo, Zoë, why?', ['bo', 'zoe']],
  ['What do you think, Bo?', ['bo']],
  ['Bo?', ['bo']],
  ['Hola, Bo y Zoë: ¿por qué?', ['bo', 'zoe']],
  ['I want to hear @Ana Lima and @bo.', ['lima', 'bo']],
  ['Ana, both of you', ['lima', 'reis']],
  ['Bo is wrong, I think', []],
  ['Write to me@bo.example', []],
  ['Who I trust: Bo', []],
])('“%s” calls on %j', (text, ids) => {
  const agents = Object.entries({ zoe: 'Zoë', bo: 'Bo', lima: 'Ana Lima', reis: 'Ana Reis' }).map(([id, name]) => ({
    id,
    name,
  }));
  expect(calledOn(text, agents).map(({ id }) => id)).toEqual(ids);
});
