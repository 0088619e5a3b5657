import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import OpenAI from 'openai';
import { Telegram } from 'telegraf';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { logTo } from '../../bot/log.ts';
import { serve } from '../fakes/server.ts';
import { startProgram } from '../support/program.ts';
import { scratch } from '../support/setting.ts';

const PLANTED = 'xyzzy7';

test('an error is logged by class, code and place, and never by what it quotes', async () => {
  const { url, close } = await serve(() =>
    Response.json(
      { ok: false, error_code: 400, description: PLANTED, error: { message: PLANTED, code: PLANTED } },
      { status: 400 },
    ),
  );
  const attempts = [
    () => new OpenAI({ apiKey: PLANTED, baseURL: url }).chat.completions.create({ messages: [PLANTED] }),
    () => new Telegram(`1:${PLANTED}`, { apiRoot: url }).sendMessage(1, PLANTED),
    () => JSON.parse(`{"a": ${PLANTED}}`),
    () => z.strictObject({}).parse({ [PLANTED]: 1 }),
    () => new URL(PLANTED),
    () => readFileSync(`/${PLANTED}`),
    () => Promise.reject(new Error(`one\n    at ${PLANTED}:1:1`, { cause: new AggregateError([PLANTED], PLANTED) })),
    () => Promise.reject({ token: PLANTED }),
    () => Promise.reject(PLANTED),
  ];
  const file = join(scratch(), 'log');
  const log = logTo(file);
  for (const attempt of attempts) await (async () => attempt())().catch((err) => log.error({ err }, 'failed'));
  close();

  const text = readFileSync(file, 'utf8');
  const errors = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).err);
  expect(text).not.toContain(PLANTED);
  expect(errors).toHaveLength(attempts.length);
  expect([errors[0].status, errors[2].type, errors[5].code]).toEqual([400, 'SyntaxError', 'ENOENT']);
  expect(errors[2].at[0]).toContain('log.test.ts');
});

test('the service prints only JSON, with no key or message in it, whatever its services answer', async () => {
  const env = { OPENAI_API_KEY: `sk-${PLANTED}`, TELEGRAM_BOT_TOKEN: `1000:${PLANTED}TESTTESTTESTTESTTESTTESTTEST` };
  const program = await startProgram({ env });
  const { owner, model, telegram } = program;
  model.script(
    Response.json({ error: { message: `Bad ${PLANTED}` } }, { status: 400 }),
    Response.json({ choices: PLANTED }),
  );
  model.otherwise = `Hello ${PLANTED}`;
  const faults = ['drop', new Response(PLANTED, { status: 502 })];
  telegram.fault = ({ method }) => (method === 'sendMessage' ? faults.shift() : undefined);
  for (const number of [1, 2, 3]) await owner.say(`Message ${number} about ${PLANTED}`);
  await telegram.until(() => faults.length === 0);
  await program.kill('SIGTERM');
  const lines = program.output.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('send failed');
  expect(program.output).not.toContain(PLANTED);
});

test('the log file stops growing, and one that cannot be written stops nothing', () => {
  const folder = scratch();
  const log = logTo(join(folder, 'log'));
  for (let line = 0; line < 300; line++) log.info({ filler: 'x'.repeat(1e5) }, 'filler');
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size < 5.4e6);
  expect(sizes).toEqual([true, true]);
  expect(() => logTo(join(folder, 'gone/log')).info({}, 'dropped')).not.toThrow();
});
