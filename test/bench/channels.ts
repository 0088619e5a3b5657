// Memory, CPU and model calls of the built program, idle, with every channel connected to a fake. Linux only.
// Usage: npm run build && npx tsx test/bench/channels.ts [SECONDS]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fakeDiscord } from '../fakes/discord.ts';
import { fakeModel } from '../fakes/model.ts';
import { fakeSignal } from '../fakes/signal.ts';
import { fakeSlack } from '../fakes/slack.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { fakeWhatsApp } from '../fakes/whatsapp.ts';
import { watcher } from '../support/until.ts';

const SECONDS = Number(process.argv[2] ?? 30);
const TARGET_MIB = 300;

/** No fake can pass Baileys' check of WhatsApp's certificate, so the whole SDK is loaded and only its socket replaced. */
const BAILEYS = `
import { EventEmitter } from 'node:events';
export * from '${import.meta.resolve('@whiskeysockets/baileys')}';
export const fetchLatestWaWebVersion = async () => ({});
export function makeWASocket() {
  const ev = new EventEmitter();
  setImmediate(() => ev.emit('connection.update', { connection: 'open' }));
  return { ev, end: () => ev.emit('connection.update', { connection: 'close' }) };
}`;

/** A copy of the built program that finds that stand-in before the real package. */
function install(folder) {
  const standIn = join(folder, 'app/node_modules/@whiskeysockets/baileys');
  mkdirSync(standIn, { recursive: true });
  writeFileSync(join(standIn, 'package.json'), JSON.stringify({ type: 'module', exports: './index.js' }));
  writeFileSync(join(standIn, 'index.js'), BAILEYS);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  for (const part of ['dist', 'locales', 'package.json']) cpSync(part, join(folder, 'app', part), { recursive: true });
  return join(folder, 'app/dist/retinue.js');
}

const mebibytes = (pid, field) =>
  Math.round(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);
function cpuSeconds(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

async function measure(transports, more) {
  const folder = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
  const [telegram, model] = [await fakeTelegram(), await fakeModel()];
  const others = await Promise.all([fakeWhatsApp(), fakeSlack(), fakeDiscord(), fakeSignal()]);
  const env = {
    ...Object.assign({}, ...others.map(({ environment }) => environment)),
    RETINUE_HOME: join(folder, 'home'),
    RETINUE_MODEL: 'openai/gpt-4o-mini',
    OPENAI_BASE_URL: model.url,
    TELEGRAM_BOT_TOKEN: '1000:TEST',
    TELEGRAM_API_ROOT: telegram.url,
    ...more,
  };
  const program = install(folder);
  const child = spawn(process.execPath, [program, 'start'], { env });
  const { changed, until } = watcher();
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk)).on('data', changed);
  try {
    await until(() => log.match(/"state":"up"/g)?.length === transports, AbortSignal.timeout(60_000));
    // One conversation first, which loads the model's SDK and the web server as real use does.
    const [whatsapp] = others;
    whatsapp.say(1, `/start ${JSON.parse(execFileSync(process.execPath, [program, 'pair', '--json'], { env })).code}`);
    whatsapp.say(1, 'hi');
    await whatsapp.until(() => whatsapp.messages.some(({ text }) => text === 'Hello.'));
    await pause((SECONDS / 2) * 1000);

    const [calls, cpu] = [model.requests.length, cpuSeconds(child.pid)];
    await pause(SECONDS * 1000);
    return {
      transports,
      MiB: mebibytes(child.pid, 'VmRSS'),
      'peak MiB': mebibytes(child.pid, 'VmHWM'),
      'CPU %': Number((((cpuSeconds(child.pid) - cpu) / SECONDS) * 100).toFixed(2)),
      'model calls': model.requests.length - calls,
      outages: log.match(/"state":"down"/g)?.length ?? 0,
    };
  } finally {
    if (child.kill()) await once(child, 'exit');
    for (const fake of [telegram, model, ...others]) await fake.close();
    rmSync(folder, { recursive: true });
  }
}

const results = await Promise.all([measure(5), measure(6, { BAILEYS_ENABLED: 'yes' })]);
console.table(results);
process.exitCode = results.every((run) => run.MiB < TARGET_MIB && run['model calls'] + run.outages === 0) ? 0 : 1;
