// Every chat command and the buttons behind it, and the admin pages, in a new house and a large one.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { features } from '../../bot/wiring/features.ts';
import { Registry } from '../../domain/core/registry.ts';
import { report, reportTime, sample, summary } from './figures.ts';
import { largeHouse, newHouse } from './houses.ts';
import { launch } from './stage.ts';
import { words } from './words.ts';

const TARGET_MS = 100;
const TIMES = 3;
const DEPTH = 3;
/** It answers only once it has run the program's first script. `work` holds later ones to the target. */
const WORKING = /^routine\.run\b/;
/** How many of the slowest are named, beside all that miss the target. */
const NAMED = 3;

const { controls, commands } = new Registry(features());

function reportAll(what, times) {
  const all = [...times].sort(([, a], [, b]) => b.elapsed - a.elapsed);
  const ranked = all.filter(([name]) => !WORKING.test(name));
  reportTime(`${what}, median of ${times.size}`, summary([...times.values()]));
  for (const [rank, [name, time]] of ranked.entries())
    if (rank < NAMED || time.elapsed > TARGET_MS) reportTime(`… \`${name}\``, time, TARGET_MS);
  for (const [name, time] of all) if (WORKING.test(name)) reportTime(`… \`${name}\`, with its work`, time);
}

/** Sends each command, then taps each kind of button once, or `TIMES` times if it only reads. */
async function crawl({ telegram, model, environment, exchange }, program) {
  const db = new Sqlite(join(environment.RETINUE_HOME, 'retinue.db'), { readonly: true });
  const busy = db.prepare(`SELECT 1 FROM runs WHERE state = 'running'
    UNION ALL SELECT 1 FROM outbox WHERE chatId = 1 AND state = 'pending'`);
  const viewOf = db.prepare('SELECT view FROM outbox WHERE id = ?').pluck();
  const answers = () => telegram.calls.filter(({ method }) => /^(send(?!Chat)|editMessageText)/.test(method)).length;
  const [times, seen, ahead] = [new Map(), new Set(), []];

  async function visit(name, repeats, depth, act) {
    const [before, asked, samples] = [telegram.messages.length, model.requests.length, []];
    for (let count = 0; count < repeats; count++) {
      samples.push(...(await sample(1, act, program.cpu)));
      while (busy.get()) await pause(5);
    }
    if (model.requests.length === asked) times.set(name, summary(samples));
    for (const message of depth < DEPTH ? telegram.messages.slice(before) : []) {
      for (const { callback_data: token } of message.buttons) {
        const [letter, index] = token.split('.');
        const { control, args = {} } = JSON.parse(viewOf.get(letter)).choices[index];
        const kind = [control, ...Object.keys(args), args.part ?? args.resource ?? []].flat().join(' ');
        // What waits for the network is not ours to time, and a yes may delete what the rest needs. `work` has the export.
        if (seen.has(kind) || controls.get(control)?.outside || /delete|remove|leave|upkeep\.export/.test(kind))
          continue;
        seen.add(kind);
        ahead.push({ kind, reads: controls.get(control)?.reads, message, token, depth: depth + 1 });
      }
    }
  }

  for (const [command, { outside }] of commands)
    if (!outside) await visit(`/${command}`, TIMES, 0, () => exchange(`/${command}`));
  await visit('/memory WORDS', TIMES, 0, () => exchange(`/memory ${words(3, 3)}`));
  for (const { kind, reads, message, token, depth } of ahead) {
    await visit(kind, reads ? TIMES : 1, depth, async () => {
      const before = answers();
      telegram.tap(message, token);
      // Some buttons have nothing to say at once, and are not timed.
      await telegram.until(() => answers() > before, AbortSignal.timeout(5000));
    }).catch(() => console.error(`No answer to ${kind}`));
  }
  db.close();
  return times;
}

/** Signs in, and follows one link of each shape. */
async function browse(program) {
  const [link] = /http:[^\s"]+/.exec(await program.cli('admin'));
  const { headers } = await fetch(link, { method: 'POST', redirect: 'manual' });
  const cookie = headers.getSetCookie().map((line) => line.split(';')[0]);
  const [times, paths] = [new Map(), new Map([['/', '/']])];
  for (const [shape, path] of paths) {
    let html;
    const get = async () => {
      const response = await fetch(new URL(path, link), { headers: { cookie: cookie.join('; ') } });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      html = await response.text();
    };
    times.set(shape, summary(await sample(TIMES, get, program.cpu)));
    for (const [, next] of html.matchAll(/<a [^>]*href="(\/[^"#?]*)"/g)) {
      const like = next.replace(/^(\/\w+)\/[^/]+/, '$1/…').replace(/\d+/g, '…');
      if (!paths.has(like)) paths.set(like, next);
    }
  }
  return times;
}

/** Everything once, from the program's start. */
async function round(around) {
  const program = await launch(around);
  const turns = await sample(20, () => around.exchange(`What of ${words(2, 6)}?`, 'Hello.'), program.cpu);
  const [pages, controls] = [await browse(program), await crawl(around, program)];
  const errors = program.logged('"level":50');
  await program.stop();
  rmSync(around.environment.RETINUE_HOME, { recursive: true });
  return { startUp: program.startUp, turns, pages, controls, errors };
}

/** Each round has a fresh copy of the house, so a button that changes something does the same work every time. */
async function measure(house, make) {
  const rounds = [];
  for (let count = 0; count < TIMES; count++) rounds.push(await round(await make()));
  const all = (part) => rounds.flatMap((each) => each[part]);
  const medians = (part) =>
    new Map(
      [...rounds[0][part].keys()].map((name) => [name, summary(all(part).flatMap((times) => times.get(name) ?? []))]),
    );

  reportTime(`${house}: start-up`, summary(all('startUp')));
  reportTime(`${house}: a chat turn, with a model that answers at once`, summary(all('turns')), TARGET_MS);
  reportAll(`${house}: admin pages`, medians('pages'));
  reportAll(`${house}: commands and buttons`, medians('controls'));
  report(`${house}: errors logged`, Math.max(...all('errors')), '', 0);
  return summary(all('startUp')).cpu;
}

const large = await measure('Large house', largeHouse);
const small = await measure('New house', newHouse);
report("The large house's start-up against the new one's, in CPU", large / small, '×', 1.3);
