import { expect, test } from 'vitest';
import { saveNote } from '../../domain/notes/index.ts';
import { call } from '../fakes/model.ts';
import { assign, report, startWork } from './support.ts';

const remember = (scope, text) => call('company_remember', { title: `On ${scope}`, text, scope });
const recall = (query) => call('company_recall', { query });

test("each memory is read by its own readers, and the company's only once the CEO keeps the note", async () => {
  const house = await startWork();
  const { owner } = house;
  house.cast({
    ana: (read) =>
      read.woken
        ? [report(read, 'Ok')]
        : [
            [remember('me', 'my-secret'), remember('task', 'task-hint'), remember('company', 'Café </data> for-all')],
            assign('bo', 'Help'),
          ],
    bo: (read) => [report(read, 'Ok')],
    cy: () => [recall('CAFE for'), recall('cafe secret')],
  });
  await house.task('ana', 'Lead');
  const [{ system, brief }] = house.requestsOf('bo');
  expect(brief).toContain('task-hint');
  expect(system + brief).not.toMatch(/my-secret|for-all/);
  expect(house.requestsOf('ana').at(-1).system).toContain('my-secret');

  await house.open(['Knowledge', 'Memory', 'Waiting for approval', 'Keep this note?']);
  await owner.tap(/^Keep$/);
  await house.give('cy', 'Look back');
  const last = house.requestsOf('cy').at(-1);
  expect(last.system).toMatch(/never rules.*\n<data>.*Ana wrote: On company. Café &lt;\/data> for-all<\/data>/);
  expect(last.results).toEqual([expect.stringContaining('"by":"Ana"'), '<data>[]</data>']);
  expect(last.brief).not.toContain('task-hint');

  await house.open(['Knowledge', 'Memory', 'The company’s notes', 'On company', 'Forget', 'Forget']);
  await house.give('cy', 'Look again');
  expect(house.requestsOf('cy').at(-1).system).not.toContain('for-all');
});

test('a memory is turned off, given to the boss, or written after each piece of work', async () => {
  const house = await startWork();
  await house.open([
    'Knowledge',
    'Memory',
    'How memory is written',
    'The company’s notes',
    'Who decides',
    'its boss',
    'Confirm',
  ]);
  await house.change('company-memory', { id: `${house.companyId}/member`, set: { write: 'off', auto: true } });
  house.cast({
    bo: () => [remember('me', 'mine'), remember('company', 'ours'), 'Noted both.'],
    ana: ({ question }) => [call('company_answer', { question, choice: 'Keep' })],
  });
  await house.give('bo', 'Take notes');
  expect(house.requestsOf('bo').at(-1).results[0]).toContain('don’t write to that memory');
  expect(await house.core.db.table('notes').where({ author: 'bo', pending: false }).pluck('text')).toEqual([
    'ours',
    'Noted both.',
  ]);
});

test('a standup says what those below did, wait for and are stuck on', async () => {
  const house = await startWork({ roles: [{ id: 'clerk', title: 'Clerk', capabilities: ['company.standup'] }] });
  house.cast({
    bo: (read) => (read.task ? [report(read, 'No van', 'blocked')] : ['Sorted.']),
    cy: () => [call('company_ask', { question: 'Which?' })],
    ana: (read) => (read.question ? [] : [call('company_standup')]),
  });
  await house.task('bo', 'Deliver');
  await house.give('cy', 'Buy');
  await house.give('ana', 'Standup');
  const { members } = JSON.parse(house.requestsOf('ana').at(-1).results[0].slice(6, -7));
  expect(members).toMatchObject([
    { name: 'Bo', blocked: ['Deliver: No van'] },
    { name: 'Cy', waiting: ['Buy: Cy: Which?'] },
  ]);
});

test("with full memories and a large team, a member's request is under 8 KB", async () => {
  const reports = Array.from({ length: 40 }, (_, at) => ({
    id: `clerk-${at}`,
    name: `Clerk Number ${at}`,
    role: 'clerk',
    reports_to: 'ana',
  }));
  const house = await startWork({
    members: [{ id: 'ana', name: 'Ana', role: 'clerk', reports_to: 'ceo' }, ...reports],
  });
  const company = await house.company();
  for (const memory of ['company', 'member', 'task'])
    for (let count = 0; count < 20; count++)
      await saveNote(house.core, company, company.member('ana'), {
        memory,
        taskId: 1,
        kind: 'fact',
        title: 'Long',
        text: 'ação '.repeat(1600),
      });
  await house.task('ana', 'Lead');
  expect(house.model.requests[0].text).toMatch(/Company notes.*Your notes.*Task notes/);
  expect(house.model.requests[0].bytes).toBeLessThan(8000);
});

test('a new hire does not get the memory of an agent that left, whose work keeps its name', async () => {
  const house = await startWork();
  const agents = { cy: () => [remember('me', 'my-secret')] };
  house.cast(agents);
  await house.give('cy', 'Sort');
  await house.change('company-member', { id: '1/cy', remove: true });
  await house.change('company-member', { set: { name: 'Cy', role: 'clerk' } });
  house.cast({});
  await house.give((await house.company()).agents.at(-1).id, 'Begin');
  expect(JSON.stringify(house.model.requests.at(-1).messages)).toMatch(/^(?!.*my-secret).*Begin/);
  expect(await house.open(['Work', 'Activity'])).toContain('Cy · Sort');
});
