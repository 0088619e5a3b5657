import { expect, onTestFinished, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { fakeSlack } from '../fakes/slack.ts';
import { startProgram } from '../support/program.ts';
import { assign, cast, reading, report } from './support.ts';

test('a goal goes down, a question comes up through a kill, and a Slack meeting ends in minutes', {
  timeout: 60_000,
}, async () => {
  const slack = await fakeSlack();
  onTestFinished(slack.close);
  const program = await startProgram({ env: slack.environment });
  const { owner, model } = program;
  const step = async (label, expected) => {
    await owner.tap(label);
    return owner.hears(expected);
  };
  const write = async (text, expected) => {
    await owner.say(text);
    return owner.hears(expected);
  };
  const meeting =
    (words) =>
    ({ brief }) =>
      brief.includes('Agenda:') && [brief.includes('Write its minutes') ? 'Decided: ship on Friday.' : words];
  const question = call('company_ask', { question: 'Which format?', options: ['CSV', 'JSON'] });
  cast(model, {
    judge: ({ brief }) => ({ p: Number(brief.includes('Does the new task serve')) }),
    theo: (read) =>
      meeting('Friday works.')(read) ||
      (read.question
        ? ['That is the CEO’s to say.']
        : read.woken
          ? [report(read, 'Export is live')]
          : [assign('leo', 'Build the export')]),
    leo: (read) =>
      meeting('I need a day more.')(read) ||
      (read.task
        ? [
            call('company_remember', { title: 'Plan', text: 'One file', scope: 'task' }),
            question,
            ({ results }) => report(read, results[1]),
          ]
        : []),
  });

  await write('/companies', 'team of agents');
  await step('From a template', 'Pick a template');
  await step(/software/i, 'Nothing is created');
  await step('Create this company', 'agents');
  await step('Work', 'This week');
  await step('New task', 'Who should');
  await step('CTO', 'achieve');
  await write('Let customers export their data', 'How will you know');
  await write('A customer can download it', 'constraints');
  await step('Skip', 'out of scope');
  const asked = await step('Skip', 'Which format?');
  expect(asked.buttons.slice(0, 2).map(({ text }) => text)).toEqual(['CSV', 'JSON']);

  await program.kill();
  const before = model.requests.length;
  await program.start();
  await owner.tap('CSV', asked);
  await owner.hears('Export is live');
  const resumed = model.requests
    .slice(before)
    .map(reading)
    .find(({ who }) => who === 'leo');
  expect(resumed.results).toEqual([
    expect.stringContaining('"note":1,'),
    expect.stringContaining('The CEO answered: CSV'),
  ]);
  expect(model.requests.map(reading).findLast(({ who }) => who === 'theo').brief).toContain('The CEO answered: CSV');

  const posted = (text) => slack.until(() => slack.messages.findLast(({ shown }) => shown?.includes(text)));
  slack.say('D1', 'U1', `!start ${JSON.parse((await program.cli(['pair', '--json'])).stdout).code}`, {
    channel_type: 'im',
  });
  await posted('Retinue');
  slack.say(
    'D2',
    'U2',
    `!start ${JSON.parse((await program.cli(['pair', '--json', '--member', 'Eve'])).stdout).code}`,
    { channel_type: 'im' },
  );
  await slack.until(() => slack.messages.some(({ channel, shown }) => channel === 'D2' && shown));
  slack.say('C1', 'U1', '<@UBOT> !group');
  await slack.until(() => slack.messages.some(({ channel, shown }) => channel === 'C1' && shown));
  await write('/companies soft', 'agents');
  await step('Work', 'This week');
  await step('Meetings', 'your own chat');
  await step('Where they are held', 'Pick a channel');
  await step('Slack', 'Meetings are held in');
  await step('Meetings', 'Meetings are held in');
  await step('New meeting', 'agenda');
  await write('When do we ship?', 'Who takes part');
  await step('CTO', 'With');
  await step('Developer', 'With');
  await step('That is all', 'With');
  await step('I take part', 'has begun');

  const [opener, first, second] = [
    await posted('When do we ship?'),
    await posted('Friday works.'),
    await posted('I need a day more.'),
  ];
  expect([first, second]).toMatchObject([{ thread_ts: opener.ts }, { thread_ts: opener.ts }]);
  expect([first.username, second.username]).toEqual(['🏗️ Theo', '💻 Leo']);
  const end = second.options.find(({ label }) => label === 'End with minutes');
  slack.say('C1', 'U9', 'A stranger says ship today', { under: opener });
  slack.say('C1', 'U2', 'Eve says ship today', { under: opener });
  slack.tap('C1', 'U2', second, end);
  slack.say('C1', 'U1', 'Leo, are you sure?', { under: opener });
  await slack.until(() => slack.messages.filter(({ username }) => username === second.username).length === 2);
  expect(model.requests.at(-1).last).toContain('are you sure?');
  slack.tap('C1', 'U1', second, end);
  expect(await posted('Decided: ship on Friday.')).toMatchObject({ thread_ts: opener.ts });
  expect(slack.messages.filter(({ username }) => username === first.username)).toHaveLength(1);
  expect(model.requests.some(({ text }) => text.includes('ship today'))).toBe(false);

  await write('/companies soft', 'agents');
  await step('Team', 'CTO');
  await step('Leo', 'reports to');
  await step('Give a task now', 'What should');
  await write('Plan your week', 'Done: Plan your week');
  expect(reading(model.requests.at(-1)).system).toContain('Decided: ship on Friday.');
  expect(Math.max(...model.requests.map(({ bytes }) => bytes))).toBeLessThan(8000);
});
