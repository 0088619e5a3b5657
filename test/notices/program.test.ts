import { expect, test } from 'vitest';
import { startProgram } from '../support/program.ts';

test('the built program reads a named date, and sends a reminder', async () => {
  const { owner } = await startProgram();
  const send = async (text, answer) => {
    await owner.say(text);
    return (await owner.hears(answer)).text;
  };
  expect(await send('/remind on 5 March 2099 at 10 pay', 'pay')).toContain('Thu 5 Mar 2099, 10:00');
  expect(await send('/remind in 1 second check the deploy', '⏰')).toContain('check the deploy');
});
