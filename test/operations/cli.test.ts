import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../fakes/server.ts';
import { startHouse } from '../support/house.ts';
import { BIN, retinue, startProgram } from '../support/program.ts';
import { scratch, setting } from '../support/setting.ts';
import { tryOpening } from './support.ts';

async function doctor(env) {
  const { code, stdout } = await retinue(['doctor', '--json'], { env });
  const { checks } = JSON.parse(stdout);
  const having = (state) =>
    Object.fromEntries(checks.filter((each) => each.state === state).map(({ name, text }) => [name, text]));
  return { code, faults: having('fault'), notes: Object.keys(having('note')) };
}

test('doctor passes a sound set-up without calling a model, and missing programs are only notes', async () => {
  const { environment, model } = await setting();
  expect(await doctor({ ...environment, PATH: scratch() })).toEqual({
    code: 0,
    faults: {},
    notes: ['service', 'pairing', 'git', 'ffmpeg', 'espeak', 'chromium'],
  });
  expect(model.requests).toEqual([]);
});

test('doctor names every fault at once, each with its mend', async () => {
  const { environment, telegram, web } = await setting();
  telegram.fault = () => telegram.refuse(401, 'Unauthorized');
  const broken = {
    OPENAI_API_KEY: '',
    OPENAI_BASE_URL: '',
    RETINUE_DAILY_LIMIT_USD: 'five',
    SLACK_BOT_TOKEN: 'xoxb-1',
  };
  const { code, faults } = await doctor({ ...environment, ...broken, RETINUE_PORT: new URL(web.url).port });
  expect([code, faults]).toEqual([
    1,
    {
      model: expect.stringContaining('needs OPENAI_API_KEY'),
      limit: expect.stringContaining('RETINUE_DAILY_LIMIT_USD'),
      page: expect.stringContaining('RETINUE_PORT'),
      telegram: expect.stringContaining('retinue setup'),
      slack: expect.stringContaining('also needs SLACK_APP_TOKEN'),
    },
  ]);
});

test('doctor asks a running service, and finds damage that opening does not meet', async () => {
  const program = await startProgram();
  const { stdout, code } = await program.cli(['doctor']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/service is running.*Telegram is connected.*No faults/s)]);
  await program.kill('SIGTERM');
  const database = join(program.home, 'retinue.db');
  const bytes = readFileSync(database);
  writeFileSync(database, bytes.fill(7, bytes.length / 2, bytes.length / 2 + 20_000));
  expect((await doctor(program.environment)).faults).toEqual({ data: expect.stringContaining('retinue restore') });
});

test.each([
  ['was never built', 'MODULE_NOT_FOUND'],
  ['was built for another Node', 'ERR_DLOPEN_FAILED'],
])('when SQLite’s binding %s, each command says how to build it', async (_how, code) => {
  const [home, preload] = [scratch(), join(scratch(), 'no-binding.cjs')];
  await tryOpening({ RETINUE_HOME: home });
  writeFileSync(preload, `process.dlopen = () => { throw Object.assign(new Error(), { code: '${code}' }); };`);
  const env = {
    RETINUE_HOME: home,
    RETINUE_PORT: '0',
    RETINUE_BACKUP_PASSPHRASE: 'open sesame',
    NODE_OPTIONS: `--require "${preload}"`,
  };
  for (const command of [['start'], ['doctor'], ['backup', join(scratch(), 'house.backup')]]) {
    const { code, stdout, stderr } = await retinue(command, { env });
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('npm rebuild better-sqlite3')]);
  }
});

test('a stop lets the answer under way finish, and exits cleanly', async () => {
  const program = await startProgram();
  const { owner, model } = program;
  let stopped;
  model.script(async () => {
    stopped = program.kill('SIGTERM');
    while (!program.output.includes('"stopping"')) await new Promise(setImmediate);
    return 'Just in time.';
  });
  await owner.say('Are you there?');
  await model.until(() => stopped && model.requests.length === 1);
  await stopped;
  expect([owner.last.text, program.output]).toEqual(['Just in time.', expect.stringContaining('"stopped"')]);
});

test('service files quote their paths and hold no secret', async () => {
  const HOME = scratch();
  const env = {
    HOME,
    RETINUE_HOME: '/srv/A "b" 100% $x \\ <&>',
    OPENAI_API_KEY: 'sk-planted',
    RETINUE_VAULT_KEY: 'planted',
  };
  const install = async (manager) => {
    const { file, leftOut } = JSON.parse(
      (await retinue(['service', 'install', '--for', manager, '--json'], { env })).stdout,
    );
    expect([file.startsWith(HOME), leftOut]).toEqual([true, ['OPENAI_API_KEY', 'RETINUE_VAULT_KEY']]);
    return readFileSync(file, 'utf8');
  };
  const [unit, agent] = [await install('systemd'), await install('launchd')];
  expect(unit).toContain(`ExecStart="${process.execPath}" "${BIN}" start\n`);
  expect(unit).toContain('Environment="RETINUE_HOME=/srv/A \\"b\\" 100%% $x \\\\ <&>"\n');
  expect(agent).toContain('<string>/srv/A "b" 100% $x \\ &#60;&#38;&#62;</string>');
  expect(unit + agent).not.toContain('planted');
  expect((await retinue(['service', 'install'], { env: { HOME, RETINUE_HOME: '/a\nExecStart=x' } })).code).toBe(1);
});

test('set-up moves the page to another port at once, and the choice outlasts a restart', async () => {
  const house = await startHouse();
  expect((await house.command('setup.port', { port: '8000' })).text).toContain('RETINUE_PORT');
  await house.core.config.set({ RETINUE_PORT: '0' });
  delete house.environment.RETINUE_PORT;
  expect((await house.command('setup.port', { port: '70000' })).text).toContain('such as 7420');
  const port = await freePort();
  await house.command('setup.port', { port: ` ${port} ` });
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  await house.restart();
  expect(house.core.web.status).toEqual({ port: Number(port) });
});
