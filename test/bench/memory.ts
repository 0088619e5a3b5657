// Text search over a large memory, and what that memory adds to a reply.
// Usage: npx tsx test/bench/memory.ts [FACTS] [MESSAGES]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { openHouse } from '../../bot/main.ts';
import { systemClock } from '../../domain/core/index.ts';
import { fakeModel } from '../fakes/model.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { chatter } from '../support/chatter.ts';

const [FACTS = 100_000, MESSAGES = 100_000] = process.argv.slice(2).map(Number);
const SEARCH_TARGET_MS = 20;
const REPLY_TARGET_RATIO = 1.5;
const VOCABULARY = 30_000;
const SYLLABLES = [...'bcdfgklmnprtvz'].flatMap((consonant) => [...'aiou'].map((vowel) => consonant + vowel));

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Made-up words with Zipf's frequencies, so the commonest are in a third of the texts and in most queries. */
function word() {
  const rank = Math.floor(VOCABULARY ** random());
  return [1, 56, 56 * 56].map((place) => SYLLABLES[Math.floor(rank / place) % 56]).join('');
}
const words = (least, most) => Array.from({ length: least + random() * (most - least + 1) }, word).join(' ');

async function house() {
  const home = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
  const [telegram, model] = [await fakeTelegram(), await fakeModel()];
  const environment = {
    RETINUE_HOME: home,
    RETINUE_PORT: '0',
    RETINUE_MODEL: 'openai/gpt-4o-mini',
    OPENAI_BASE_URL: model.url,
    TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
    TELEGRAM_API_ROOT: telegram.url,
  };
  const log = { info() {}, warn() {}, error: console.error };
  const { core, close } = await openHouse({ environment, clock: systemClock, log });
  await core.start();
  const owner = chatter(telegram, 1, async () => {
    await telegram.until(telegram.confirmed);
    await core.idle();
  });
  await owner.say(`/start ${(await performAsOwner(core, { control: 'people.pair', args: {} })).data.code}`);
  const end = async () => {
    await close();
    for (const fake of [telegram, model]) fake.close();
    rmSync(home, { recursive: true });
  };
  return { core, owner, model, end, person: await core.people.owner() };
}

function fill({ core: { db }, person }) {
  const fact = db.sqlite.prepare(
    'INSERT INTO facts (personId, text, folded, confirmed, household, preference) VALUES (@id, @text, @text, 1, @shared, 0)',
  );
  const message = db.sqlite.prepare(
    "INSERT INTO messages (chatId, personId, role, text, at) VALUES (?, ?, 'user', ?, 0)",
  );
  db.sqlite.transaction(() => {
    for (let n = 0; n < FACTS; n++) fact.run({ id: person.id, text: words(5, 14), shared: Number(n % 10 === 0) });
    for (let n = 0; n < MESSAGES; n++) message.run(person.usualChatId, person.id, words(3, 20));
  })();
}

async function timed(samples, work) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  samples.push({ elapsed: performance.now() - start, cpu: (user + system) / 1000 });
}
const at = (samples, clock, share) =>
  samples.map((sample) => sample[clock]).sort((a, b) => a - b)[Math.floor(samples.length * share)];

const [empty, full] = [await house(), await house()];
fill(full);

const searches = [];
for (let n = 0; n < 500; n++) {
  const intent = { control: 'memory', args: { text: words(1, 5) } };
  await timed(searches, () => full.core.gate.operate({ person: full.person }, intent));
}

const replies = new Map([empty, full].map((one) => [one, []]));
for (let n = 0; n < 150; n++) {
  const request = `What do you know about ${words(2, 6)}?`;
  for (const [{ owner }, samples] of replies) {
    await owner.say('/new');
    await timed(samples, () => owner.say(request));
  }
}
const briefed = full.model.requests.filter(({ last }) => last.includes('Facts they confirmed')).length;
await Promise.all([empty.end(), full.end()]);

console.log(`${FACTS} facts and ${MESSAGES} messages; ${briefed} of ${full.model.requests.length} prompts held facts`);
let met = briefed > 0;
for (const clock of ['elapsed', 'cpu']) {
  const [median, p95] = [0.5, 0.95].map((share) => at(searches, clock, share));
  const [without, withIt] = [...replies.values()].map((samples) => at(samples, clock, 0.5));
  console.log(`${clock}: search median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms (target ${SEARCH_TARGET_MS})`);
  console.log(
    `${clock}: reply median ${withIt.toFixed(1)} ms, against ${without.toFixed(1)} ms with no memory:`,
    `${(withIt / without).toFixed(2)} times (target ${REPLY_TARGET_RATIO})`,
  );
  met &&= p95 < SEARCH_TARGET_MS && withIt / without <= REPLY_TARGET_RATIO;
}
process.exitCode = met ? 0 : 1;
