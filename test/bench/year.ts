// The size of a household's data after a simulated year.
// Usage: npm run build && npx tsx test/bench/year.ts [DAYS]
import { statSync } from 'node:fs';
import { DAY } from '../../domain/core/index.ts';
import { link } from '../../domain/people/index.ts';
import { serve } from '../fakes/server.ts';
import { testClock } from '../support/clock.ts';
import { open, stage } from './stage.ts';

const DAYS = Number(process.argv[2] ?? 365);
const [PEOPLE, MESSAGES_A_DAY] = [4, 20];
const words = (count) =>
  Array.from({ length: count }, () => `w${Math.floor(Math.random() ** 3 * 20_000).toString(36)}`).join(' ');

const site = await serve(() => ({ text: words(400) }));
const around = await stage({
  RETINUE_MODEL: 'openai/gpt-4o-mini',
  RETINUE_ALLOW_HOSTS: site.host,
  OPENAI_API_KEY: 'sk-bench',
});
const { telegram, model } = around;
model.otherwise = ({ messages }) => (/JSON/.test(messages[0].content) ? {} : words(80));
const clock = testClock('2027-01-01T06:00:00Z');
const { core, close, person } = await open(around, clock);
const { sqlite } = core.db;
sqlite.pragma('synchronous = OFF');

for (let chat = 2; chat <= PEOPLE; chat++) {
  const { id } = await core.people.add({ role: 'member', name: `Member ${chat}` });
  await link(core, id, 'telegram', { userId: String(chat), address: String(chat) });
}
await core.start();
const routine = (id, schedule, tells) => ({
  id,
  routine: {
    name: id,
    manifest: { schedule, capabilities: [`http.getJSON:${site.host}`, 'notify.send'] },
    code: `async function run() { const { text = '' } = http.getJSON('${site.url}/'); if (${tells}) notify.send({ text: 'News: ' + text.slice(0, 300) }); }`,
    tests: [{ name: 'runs', now: '2027-01-04T08:00:00Z', expect: [] }],
  },
});
const files = [
  routine('hourly', '0 * * * *', false),
  ...[7, 8, 12, 18].map((hour) => routine(`at-${hour}`, `0 ${hour} * * *`, true)),
];
await core.gate.operate({ person }, { control: 'routines.import', args: { files, active: true } });

for (let day = 1; day <= DAYS; day++) {
  for (let each = 0; each < MESSAGES_A_DAY; each++) telegram.say(1 + (each % PEOPLE), words(15));
  await telegram.until(telegram.confirmed);
  await core.idle();
  await clock.runUntil(clock.now() + DAY, () => core.idle());
  for (const seen of [telegram.messages, telegram.calls, model.requests]) seen.length = 0;
  const bytes = sqlite.pragma('page_count', { simple: true }) * sqlite.pragma('page_size', { simple: true });
  if (day % 30 === 0) console.log(`day ${day}: ${(bytes / 1e6).toFixed(1)} MB`);
}
console.table(
  sqlite.prepare('SELECT name, round(sum(pgsize) / 1e6, 1) AS MB FROM dbstat GROUP BY 1 ORDER BY 2 DESC LIMIT 6').all(),
);
console.table(sqlite.prepare('SELECT kind, state, count(*) AS runs FROM runs GROUP BY 1, 2').all());
await close();
console.log(`${(statSync(sqlite.name).size / 1e6).toFixed(1)} MB`);
for (const fake of [telegram, model, site]) fake.close();
