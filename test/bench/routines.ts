// What routines cost the built program, on Linux. Usage: npm run build && npx tsx test/bench/routines.ts [run|rest|rush]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { openHouse } from '../../bot/main.ts';
import { HOUR, SECOND, systemScope } from '../../domain/core/index.ts';
import { link } from '../../domain/people/index.ts';
import { install } from '../../domain/routines/index.ts';
import { routineSchema } from '../../domain/script/index.ts';
import { fakeModel } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { testClock } from '../support/clock.ts';

const CHAT = 1;
const [telegram, model, site] = [await fakeTelegram(), await fakeModel(), await serve(() => ({ level: 3 }))];
const homes = [];
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** A small routine: one read, one value kept, one message. */
const small = (number) =>
  routineSchema.parse({
    name: `River ${number}`,
    manifest: { schedule: '@every 1h', capabilities: [`http.getJSON:${site.host}`, 'notify.send'] },
    code: `async function run() {
      const { level } = await http.getJSON('${site.url}/river');
      state.set('level', level);
      await notify.send({ text: 'River ${number} is at ' + level });
    }`,
  });

/** The environment of a house with `count` active routines, all next due at `due`. */
async function houseWith(count, due) {
  homes.push(mkdtempSync(join(tmpdir(), 'retinue-bench-')));
  const environment = {
    RETINUE_HOME: homes.at(-1),
    RETINUE_PORT: '0',
    RETINUE_MODEL: 'local/bench',
    RETINUE_ALLOW_HOSTS: site.host,
    OPENAI_BASE_URL: model.url,
    TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
    TELEGRAM_API_ROOT: telegram.url,
  };
  const clock = testClock(new Date(due - HOUR).toISOString());
  const { core, close } = await openHouse({ environment, clock, log: console });
  const { id } = await core.people.owner();
  await link(core, id, 'telegram', { userId: String(CHAT), address: String(CHAT) });
  await core.db.transaction(async () => {
    for (let number = 0; number < count; number++)
      await install(core, systemScope(id), small(number), { slug: `river-${number}`, active: true });
  });
  await close();
  return environment;
}

async function start(env) {
  const before = telegram.calls.length;
  const child = spawn(process.execPath, ['dist/retinue.js', 'start'], { env, stdio: 'ignore' });
  await telegram.until(() => telegram.calls.slice(before).some(({ method }) => method === 'getUpdates'));
  const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    /** Milliseconds, of all its threads. */
    cpu: () =>
      read('stat')
        .split(' ')
        .slice(13, 15)
        .reduce((sum, ticks) => sum + 10 * Number(ticks), 0),
    /** Milliseconds for which its main thread was ready to run but other programs had every core. */
    starved: () => Math.round(Number(read('schedstat').split(' ')[1]) / 1e6),
    mebibytes: () => Number(/VmRSS:\s+(\d+)/.exec(read('status'))[1]) / 1024,
    stop: () => child.kill() && once(child, 'exit'),
  };
}

/** Milliseconds until a message that includes `answer` follows `text`. */
async function exchange(text, answer) {
  const [before, began] = [telegram.messages.length, performance.now()];
  telegram.say(CHAT, text);
  await telegram.until(() => telegram.messages.slice(before).some((message) => message.text.includes(answer)));
  return performance.now() - began;
}

function report(what, value, unit, most) {
  console.log(`${value <= most ? 'ok  ' : 'OVER'} ${what}: ${value.toFixed(2)}${unit} (target ${most}${unit})`);
  if (value > most) process.exitCode = 1;
}

async function atRest() {
  const houses = [await houseWith(0, Date.now() + HOUR), await houseWith(10_000, Date.now() + HOUR)];
  const samples = houses.map(() => ({ cpu: [], memory: [] }));
  for (let round = 0; round < 3; round++) {
    for (const [index, house] of houses.entries()) {
      const program = await start(house);
      samples[index].cpu.push(program.cpu());
      await sleep(2 * SECOND);
      samples[index].memory.push(program.mebibytes());
      await program.stop();
    }
  }
  for (const [kind, what, unit] of [
    ['cpu', 'start-up', 'ms of CPU'],
    ['memory', 'idle memory', 'MiB'],
  ]) {
    const [empty, full] = samples.map((sample) => Math.round(percentile(sample[kind], 0.5)));
    report(`${what} with 10,000 routines (${full} against ${empty} ${unit})`, full / empty, '×', 1.3);
  }
}

async function inARush(count) {
  const due = Date.now() + 25 * SECOND;
  const house = await houseWith(count, due);
  const program = await start(house);
  const db = new Sqlite(join(house.RETINUE_HOME, 'retinue.db'), { readonly: true });
  const ended = db.prepare(
    "SELECT count(*) runs, sum(state = 'done') done, max(endedAt) last FROM runs WHERE kind = 'routine.run' AND endedAt",
  );
  await exchange('hi', 'Hello.');
  await sleep(due - Date.now());
  const [replies, before, starved] = [[], program.cpu(), program.starved()];
  while (ended.get().runs < count) replies.push(await exchange('hi', 'Hello.').finally(() => sleep(250)));
  const { done, last } = ended.get();
  if (done !== count) throw new Error(`Only ${done} of ${count} runs succeeded`);
  report(
    `1,000 routines due at once (${program.cpu() - before} ms of CPU) are done in`,
    (last - due) / SECOND,
    ' s',
    60,
  );
  report(`meanwhile, p95 of ${replies.length} chat replies`, percentile(replies, 0.95), ' ms', 250);
  console.log(`     of that time, it waited ${program.starved() - starved} ms for a free core`);
  db.close();
  await program.stop();
}

/** It counts the warming of the sandbox too, and sending the messages. */
async function oneRun(count) {
  const due = Date.now() + 10 * SECOND;
  const program = await start(await houseWith(count, due));
  await sleep(due - Date.now() - 100);
  const [before, seen] = [program.cpu(), telegram.messages.length];
  const told = () => telegram.messages.slice(seen).flatMap(({ text }) => text.match(/River/g) ?? []).length;
  await telegram.until(() => told() === count);
  report(`a small routine's run, averaged over ${count}`, (program.cpu() - before) / count, ' ms of CPU', 20);
  await program.stop();
}

try {
  const parts = { run: () => oneRun(500), rest: atRest, rush: () => inARush(1000) };
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
} finally {
  for (const server of [telegram, model, site]) server.close();
  for (const home of homes) rmSync(home, { recursive: true, force: true });
}
