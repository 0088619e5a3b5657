// Scratch houses, and the built program measured from outside. Linux only.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openHouse } from '../../bot/main.ts';
import { systemClock } from '../../domain/core/index.ts';
import { link } from '../../domain/people/index.ts';
import { routineSchema } from '../../domain/script/index.ts';
import { fakeModel } from '../fakes/model.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { watcher } from '../support/until.ts';

/** The owner's chat on Telegram. */
export const CHAT = 1;
const LONGEST_WAIT = 60_000;

const atExit = [];
process.on('exit', () => {
  for (const tidy of atExit.toReversed()) tidy();
});
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
  atExit.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty data folder, a Telegram and a model, and the environment that names them. */
export async function stage(more = {}) {
  const [telegram, model] = [await fakeTelegram(), await fakeModel()];
  const environment = {
    RETINUE_HOME: scratch(),
    RETINUE_PORT: '0',
    RETINUE_MODEL: 'local/bench',
    OPENAI_BASE_URL: model.url,
    TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
    TELEGRAM_API_ROOT: telegram.url,
    TZ: 'UTC',
    PATH: process.env.PATH,
    ...more,
  };
  async function answerTo(act, answer, chat) {
    const before = telegram.messages.length;
    act();
    const isAnswer = ({ chatId, text }) => chatId === chat && text.includes(answer);
    await telegram.until(() => telegram.messages.slice(before).some(isAnswer), AbortSignal.timeout(LONGEST_WAIT));
  }
  /** Says `text`, as the owner unless a `chat` is given, and waits for a message that includes `answer`. */
  const exchange = (text, answer = '', chat = CHAT) => answerTo(() => telegram.say(chat, text), answer, chat);
  /** Taps the owner's latest button that begins with `label`, and waits for a message. */
  function tap(label) {
    const named = ({ text }) => text.startsWith(label);
    const message = telegram.messages.findLast(({ chatId, buttons }) => chatId === CHAT && buttons.some(named));
    if (!message) throw new Error(`There is no button "${label}"`);
    return answerTo(() => telegram.tap(message, message.buttons.find(named).callback_data), '', CHAT);
  }
  return { telegram, model, environment, exchange, tap };
}

/** The house in this process, not started, with its owner paired. */
export async function open({ environment }, clock = systemClock) {
  const house = await openHouse({ environment, clock, log: { info() {}, warn() {}, error: console.error } });
  const { id } = await house.core.people.owner();
  await link(house.core, id, 'telegram', { userId: String(CHAT), address: String(CHAT) });
  return { ...house, person: await house.core.people.owner() };
}

/** Starts the built program, and waits until that many `channels` are up. */
export async function launch({ environment: env }, { channels = 1, bin = 'dist/retinue.js' } = {}) {
  const began = performance.now();
  const child = spawn(process.execPath, [bin, 'start'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  atExit.push(() => child.kill('SIGKILL'));
  const { changed, until } = watcher();
  let log = '';
  child.stdout.on('data', (chunk) => (log += chunk)).on('data', changed);
  const logged = (text) => log.split(text).length - 1;
  await until(() => logged('"state":"up"') >= channels, AbortSignal.timeout(LONGEST_WAIT));

  const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  const scheduled = (thread, field) => Number(read(`task/${thread}/schedstat`).split(' ')[field]) / 1e6;
  const threads = new Map();
  /** Milliseconds, of all its threads. One that has ended counts as last seen. */
  function cpu() {
    for (const thread of readdirSync(`/proc/${child.pid}/task`)) {
      try {
        threads.set(thread, scheduled(thread, 0));
      } catch {}
    }
    return [...threads.values()].reduce((sum, time) => sum + time);
  }
  return {
    startUp: { elapsed: performance.now() - began, cpu: cpu() },
    cpu,
    logged,
    /** Milliseconds for which its main thread was ready to run but other programs had every core. */
    starved: () => scheduled(child.pid, 1),
    mebibytes: (field = 'VmRSS') => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read('status'))[1]) / 1024,
    cli: async (...args) => (await promisify(execFile)(process.execPath, [bin, ...args], { env })).stdout,
    stop: () => child.kill() && once(child, 'exit'),
  };
}

/** A small routine: one read, one value kept, one message. */
export const smallRoutine = (site, number) =>
  routineSchema.parse({
    name: `River ${number}`,
    manifest: { schedule: '@every 1h', capabilities: [`http.getJSON:${site.host}`, 'notify.send'] },
    code: `async function run() {
      const { level } = await http.getJSON('${site.url}/river');
      state.set('level', level);
      await notify.send({ text: 'River ${number} is at ' + level });
    }`,
  });
