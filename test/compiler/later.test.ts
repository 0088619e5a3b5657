import { expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';

const QUESTION = { question: 'Add the weekly shop?', options: ['Yes', 'No'], key: 'shop' };
const ADD = "await todoist.add({ content: 'Weekly shop' })";
const QUOTE = 'ask me before adding';

const draft = ({ quote = QUOTE, first = '', capability = 'todoist.add' } = {}) => ({
  name: 'Weekly shop',
  manifest: { schedule: '0 9 * * 6', capabilities: ['ask.owner', capability] },
  code: `async function run() {
    if (event.answer) { if (event.answer.index === 0) ${ADD.replace('todoist.add', capability)}; return; }
    ${first}; await ask.owner(${JSON.stringify(QUESTION)});
  }`,
  tests: [{ name: 'yes', event: { answer: { index: 0 } }, expect: [{ capability, count: 1 }] }],
  later: [{ capability, quote }],
});

async function asked() {
  const house = await startHouse();
  house.model.script(call('ask_owner', QUESTION), 'I would ask you that.');
  await house.owner.say(`Every Saturday, ${QUOTE} the weekly shop to Todoist`);
  return house;
}

test('a change that waits for an answer compiles, and the card says that it was not seen yet', async () => {
  const { owner, model } = await asked();
  model.script(draft({ first: ADD }), draft());
  expect(await owner.tap('Turn into a routine')).toMatch(
    /passed.*haven’t seen it do this yet.*“ask me before adding”/s,
  );
  expect(model.requests[2].last).toContain('todoist.add({content');
  expect(model.requests[3].last).toContain('calls todoist.add at once');
});

test('a change that the request does not ask for is refused', async () => {
  const { owner, model } = await asked();
  model.script(draft({ quote: 'add whatever you like' }), draft({ capability: 'gmail.send' }), {
    ...draft(),
    later: [],
  });
  expect(await owner.tap('Turn into a routine')).toContain('installed nothing');
  expect(model.requests[3].last).toContain('It asks for todoist.add');
  expect(model.requests[4].last).toContain('It asks for gmail.send');
});
