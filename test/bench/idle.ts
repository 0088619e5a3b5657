// What the built program holds and spends at rest.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { onEveryApp, pair } from './apps.ts';
import { report, timed } from './figures.ts';
import { CHAT, launch, scratch, stage } from './stage.ts';
import { words } from './words.ts';

/** Long enough for Node to give back what it no longer needs. */
const SETTLING = 40 * SECOND;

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
function install(folder = scratch()) {
  const standIn = join(folder, 'app/node_modules/@whiskeysockets/baileys');
  mkdirSync(standIn, { recursive: true });
  writeFileSync(join(standIn, 'package.json'), JSON.stringify({ type: 'module', exports: './index.js' }));
  writeFileSync(join(standIn, 'index.js'), BAILEYS);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  for (const part of ['dist', 'locales', 'package.json']) cpSync(part, join(folder, 'app', part), { recursive: true });
  return join(folder, 'app/dist/retinue.js');
}

async function onTelegram(reading) {
  const page = `<title>River</title><article>${`<p>${words(80, 80)}.</p>`.repeat(50)}</article>`;
  const feed = `<rss version="2.0"><channel>${'<item><title>High</title></item>'.repeat(50)}</channel></rss>`;
  const read = [];
  const site = await serve(({ url }) => {
    read.push(url);
    return new Response(url.endsWith('feed') ? feed : page, { headers: { 'content-type': 'text/html' } });
  });
  const around = await stage({ RETINUE_ALLOW_HOSTS: site.host });
  const program = await launch(around);
  const exchange = await pair(program, around.telegram, (text) => around.telegram.say(CHAT, text));
  if (reading) around.model.script(call('rss_read', { url: `${site.url}/feed` }), call('web_read', { url: site.url }));
  await exchange(reading ? `Read ${site.url}` : 'hi', 'Hello');
  if (reading && read.length < 2) throw new Error('The feed and the page were not both read');
  return { ...around, program };
}

async function onAll(linked) {
  const around = await stage(linked && { BAILEYS_ENABLED: 'yes' });
  const { program, apps } = await onEveryApp(around, linked ? { channels: 6, bin: install() } : undefined);
  for (const exchange of apps.values()) await exchange('hi', 'Hello');
  return { ...around, program };
}

const houses = [
  ['Telegram', await onTelegram(), 135, 50],
  ['Telegram, after a feed and a page', await onTelegram(true), 135, 50],
  ['five channels', await onAll(false), 300],
  ["five channels and WhatsApp's linked device", await onAll(true), 300],
];
await pause(SETTLING);
await Promise.all(
  houses.map(async ([name, { program, model }, mostMemory, mostCpu]) => {
    const calls = model.requests.length;
    const { cpu } = await timed(() => pause(MINUTE), program.cpu);
    const peak = `peak ${Math.round(program.mebibytes('VmHWM'))} MiB`;
    report(`At rest on ${name}: memory`, program.mebibytes(), ' MiB', mostMemory, peak);
    report('… CPU a minute', cpu, ' ms', mostCpu);
    report('… model calls and outages', model.requests.length - calls + program.logged('"state":"down"'), '', 0);
  }),
);
