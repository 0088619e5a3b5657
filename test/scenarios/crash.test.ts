import { expect, test } from 'vitest';
import { retinue, startProgram } from '../support/program.ts';

test('kill -9 during a model call: the message is answered once after the restart', async () => {
  const program = await startProgram();
  const { owner, model } = program;
  model.script(() => new Promise(() => {}), 'Here I am.', 'Still here.');
  await owner.say('Are you there?');
  await model.until(() => model.requests.length === 1);
  await program.kill();
  await program.start();
  await owner.hears('Here I am.');
  await owner.say('And now?');
  await owner.hears('Still here.');
  expect(owner.messages.filter(({ text }) => text === 'Here I am.')).toHaveLength(1);
});

test('a data folder serves one service, and wrong usage exits with 2', async () => {
  const program = await startProgram();
  expect(await program.cli(['start'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Retinue') });
  expect((await retinue(['pair', '--nonsense'])).code).toBe(2);
});
