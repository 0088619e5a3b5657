// The built program under mixed load, kills and faults. Usage: npm run chaos [-- --kills N --seed S]
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { MINUTE } from '../../domain/core/index.ts';
import { household } from './household.ts';
import { programIn } from './program.ts';
import { fates, KINDS, tally } from './tally.ts';
import { dice, PRICE, startWorld } from './world.ts';

/** About what one model call is billed. */
const CALL = 4100 * PRICE.output;
const AMPLE = 1000e6;
const MOST_REQUESTS_A_LIFE = 50;
const REQUESTS_AN_ERRAND = 12;
const MOST_OPEN = { all: 30, jobs: 2 };
const LULL_MS = 500;
/** A scheduled routine falls due within this long of a start, which is about when a life ends. */
const MOST_LEAD_MS = 3000;
const MOST_LULLS = 12;
/** The drain gives up after this long with no errand ending. */
const PATIENCE = 2 * MINUTE;

const options = { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } };
const { kills, seed } = z
  .object({ kills: z.coerce.number().int().positive(), seed: z.string() })
  .parse(parseArgs({ options }).values);

const world = await startWorld(seed);
const { record, limits, sent, traffic } = world;
const share = Math.ceil(kills / 10);
Object.assign(limits, { house: AMPLE, person: (2 + share) * CALL, company: (2 + 2 * share) * CALL });
const program = programIn(world);
await program.start();
const { errands, dueTimes } = await household(world, program, seed, 2 + share);
await program.kill();

const refusalsBy = (limit) => record.messages.filter(({ text }) => text.includes(`${limit} limit of`)).length;

function recordNow() {
  const { refused, held } = program.limited();
  const thrifty = held.filter((ref) => sent.get(ref).purse === 'company');
  const met = { house: refusalsBy('The house’s'), person: refusalsBy('Your'), company: thrifty.length };
  return {
    ...record,
    // A task is not tried again when its service says 429: the person is told instead.
    refused: [...refused, ...[...world.throttled].filter((ref) => sent.get(ref)?.kind === 'task')],
    held: thrifty,
    met: Object.keys(met).filter((purse) => met[purse] > 0),
  };
}
const unfinished = () => fates(recordNow()).filter(({ fate }) => fate === 'lost');

const rota = Object.keys(errands);
let turn = 0;
/** Hands over the next errand of the rota, unless too many are open. */
function addLoad(open) {
  const next = rota[turn++ % rota.length];
  const jobs = open.filter(({ kind }) => kind === 'job').length;
  if (open.length >= MOST_OPEN.all || (next === 'job' && jobs >= MOST_OPEN.jobs)) return;
  open.push({ kind: next });
  return errands[next]();
}

/**
 * A life is measured in requests rather than time, so that a busy machine gets as much done between kills.
 * Some end while it starts, and some as soon as a change reaches the service.
 */
async function live(roll) {
  const [requests, jitter] = [1 + roll(MOST_REQUESTS_A_LIFE), roll(2) * roll(40)];
  const [early, atEffect] = [roll(8) === 0, roll(3) === 0];
  const open = unfinished().filter(({ kind }) => kind !== 'schedule');
  const started = program.start();
  if (early) return sleep(requests * 20);
  await started;
  await addLoad(open);
  for (let [seen, lulls] = [0, 0]; seen < requests && lulls < MOST_LULLS; ) {
    const came = await once(traffic, 'request', { signal: AbortSignal.timeout(LULL_MS) }).catch(() => undefined);
    if (came ? ++seen % REQUESTS_AN_ERRAND === 0 : ++lulls % 2 === 1) void addLoad(open);
    if (atEffect && came?.[0].endsWith('/effect')) break;
  }
  if (jitter) await sleep(jitter);
}

/** For the first third, the house's limit is raised a little each time that it is met. Then it is lifted. */
async function storm() {
  const roll = dice(seed, 'kills');
  let refusals = 0;
  limits.house = 4 * CALL;
  world.stormy = true;
  for (let life = 1; life <= kills; life++) {
    program.stayDownUntil(dueTimes[Math.floor(((life - 1) * dueTimes.length) / kills)] - roll(MOST_LEAD_MS));
    await live(roll);
    await program.kill();
    const before = refusals;
    refusals = refusalsBy('The house’s');
    if (refusals > before) limits.house += share * CALL;
    if (refusals > 0 && life >= kills / 3) limits.house = AMPLE;
    if (life % 20 === 0) console.error(`${life} kills, ${record.errands.length} errands, ${unfinished().length} open`);
  }
  world.stormy = false;
}

async function settle() {
  for (let [left, since] = [Infinity, Date.now()]; Date.now() - since < PATIENCE; await sleep(LULL_MS)) {
    const now = unfinished().length;
    if (now === 0) return true;
    if (now !== left) [left, since] = [now, Date.now()];
  }
  return false;
}

/**
 * With no more kills or faults, all that is open ends. People then ask again for any kind of errand that the storm
 * only ever refused, and spend what is left of the two small limits.
 */
async function drain() {
  limits.house = AMPLE;
  program.stayDownUntil(dueTimes.at(-1));
  await program.start();
  const again = {
    ...errands,
    WhatsApp: errands.chat,
    'a no': errands.routine,
    'person limit': errands.person,
    'company limit': errands.thrift,
  };
  for (let round = 0; round < 4 + 2 * share; round++) {
    if (!(await settle())) return;
    for (const missing of tally(recordNow()).failures['Load that never ran']) await again[missing]?.();
  }
  // One more start, in case it does anything again.
  await program.kill();
  await program.start();
  errands.reminder();
  await settle();
}

await storm();
await drain();
await program.kill();
world.close();

const final = recordNow();
const { ok, failures, errands: ended, purses, repeats } = tally(final);
const count = (items, test) => items.filter(test).length;
const listed = (entries) => entries.map(([name, value]) => `${value} ${name}`).join(', ');
const byFate = ['done', 'declined', 'refused', 'held'].map((name) => [name, count(ended, ({ fate }) => fate === name)]);
const messages = record.messages.filter(({ isEdit }) => !isEdit);
const unknown = count(messages, ({ text }) => text.includes('can’t tell whether'));

console.log(`${kills} kills, seed ${seed}. Faults: ${listed(Object.entries(record.faults))}.`);
console.log(
  `Accepted ${ended.length}: ${listed(KINDS.map((name) => [name, count(ended, ({ kind }) => kind === name)]))}.`,
);
console.log(`Ended: ${listed(byFate)}.`);
console.log(
  `${record.effects.length} outside effects, ${unknown} questions about one, ${record.bills.length} model calls.`,
);
for (const [name, { nearest }] of Object.entries(purses))
  console.log(`Billed at most ${(100 * nearest).toFixed(1)}% of the ${name}’s limit.`);
console.log(
  `Repeated chat messages: ${repeats.fault + repeats.kill} of ${count(messages, ({ text }) => /ref-/.test(text))}, ${repeats.fault} after a fault and ${repeats.kill} after a kill.`,
);
for (const [name, found] of Object.entries({ ...failures, 'Errors logged': program.errors }))
  console.log(`${name}: ${found.length}${found.map((item) => `\n  ${item}`).join('')}`);

if (ok && program.errors.length === 0) rmSync(program.home, { recursive: true });
else {
  writeFileSync(join(program.home, 'record.json'), JSON.stringify(final, null, 1));
  console.log(`The data folder and record.json are in ${program.home}`);
  process.exitCode = 1;
}
