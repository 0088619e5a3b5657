import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { chatter } from './chatter.ts';
import { setting } from './setting.ts';

export const BIN = resolve('dist/retinue.js');

/** Runs one command of the built program: { code, stdout, stderr }. */
export const retinue = (args, { env = {}, input = '' } = {}) =>
  new Promise((done) => {
    const options = { env: { PATH: process.env.PATH, LANG: 'en_GB.UTF-8', ...env } };
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });

/** The built program as a process of its own, on the real clock, with its owner paired. Wait with `hears`. */
export async function startProgram({ env = {} } = {}) {
  const around = await setting(env);
  const { telegram, environment } = around;
  let child;
  let nextChatId = 1;

  const program = {
    ...around,
    output: '',
    get pid() {
      return child.pid;
    },
    cli: (args, input) => retinue(args, { env: environment, input }),
    async start() {
      const before = telegram.calls.length;
      child = spawn(process.execPath, [BIN, 'start'], { env: { PATH: process.env.PATH, ...environment } });
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (program.output += chunk));
      await telegram.until(() => telegram.calls.slice(before).some(({ method }) => method === 'deleteWebhook'));
    },
    async kill(signal = 'SIGKILL') {
      if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
    },
    async pair(flags = []) {
      const person = chatter(telegram, nextChatId++, async () => {});
      await person.say(`/start ${JSON.parse((await program.cli(['pair', '--json', ...flags])).stdout).code}`);
      await person.hears('Retinue');
      return person;
    },
  };

  onTestFinished(() => program.kill());
  await program.start();
  return Object.assign(program, { owner: await program.pair() });
}
