// Long work in a new house and a large one: how soon it answers, when it is done, and what it does to another's chat.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { DAY, MINUTE, SECOND } from '../../domain/core/index.ts';
import { percentile, report, reportTime, sample, summary, timed } from './figures.ts';
import { largeHouse, newHouse } from './houses.ts';
import { CHAT, launch, scratch } from './stage.ts';

const TARGET_MS = 100;
/** As for a reply while routines run. */
const MEANWHILE_MS = 250;
const ROUNDS = 3;
/** Longer than a sandbox's worker stays. */
const REST = 6 * SECOND;
const [NEIGHBOUR, NEWCOMER] = [1000, 1001];

/** Everything once, in a house of its own. Returns each figure by name. `leaver` is the member who is removed. */
async function round(around, leaver) {
  const { telegram, environment, exchange, tap } = around;
  const figures = new Map();
  const sqlite = new Sqlite(join(environment.RETINUE_HOME, 'retinue.db'));
  environment.RETINUE_BACKUP_PASSPHRASE = 'bench';
  let program = await launch(around);
  const invite = async (name) => JSON.parse(await program.cli('pair', '--member', name, '--json')).code;
  await exchange(`/start ${await invite('Neighbour')}`, '', NEIGHBOUR);
  await exchange(`/start ${await invite('Newcomer')}`, '', NEWCOMER);
  const greet = () => exchange('hi', 'Hello.', NEIGHBOUR);
  await sample(10, greet);

  const time = async (what, act) => figures.set(what, await timed(act, program.cpu));

  /** Times `work` while the neighbour chats. */
  async function beside(what, work) {
    const [replies, before] = [[], program.mebibytes()];
    let [over, most] = [false, before];
    const working = timed(work, program.cpu).finally(() => (over = true));
    do {
      replies.push(...(await sample(1, greet)));
      most = Math.max(most, program.mebibytes());
      await pause(100);
    } while (!over);
    figures.set(`${what} is done in`, { ...(await working), replies, grew: most - before });
  }

  /** `start` waits for the first answer, and the work is over at a message that matches `end`. */
  async function command(what, start, end) {
    const before = telegram.messages.length;
    const ended = () => telegram.messages.slice(before).some(({ chatId, text }) => chatId === CHAT && end.test(text));
    await time(`${what} answers in`, start);
    await beside(what, () => telegram.until(ended, AbortSignal.timeout(5 * MINUTE)));
  }

  const due = sqlite.prepare('SELECT 1 FROM runs WHERE personId = 1 AND kind = ? AND endedAt IS NULL AND dueAt <= ?');
  async function untilNo(kind) {
    while (due.get(kind, Date.now())) await pause(50);
  }

  async function go(text, ...labels) {
    await exchange(text);
    for (const label of labels) await tap(label);
  }

  const run = () => exchange('/run river-0', 'River 0 is at');
  await run();
  await pause(REST);
  await time('`/run` after a rest, with its work', run);
  await pause(SECOND);
  await time('`/run` again', run);

  const remote = scratch();
  execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', remote]);
  await go('/routines', 'Repository', 'Remote');
  await go(remote, 'Confirm');
  for (const [what, label, end] of [
    ['sending every routine to the repository', 'Send routines', /in a local commit/],
    ['sending them unchanged', 'Send routines', /nothing new to commit/],
    ['publishing', 'Publish', /Published/],
    ['fetching', 'Fetch', /no new or changed/],
  ]) {
    await go('/routines', 'Repository');
    await command(what, () => tap(label), end);
  }

  await beside('`retinue backup`', () => program.cli('backup', join(remote, 'bench.backup')));
  await go('/settings');
  await command("the owner's export", () => tap('Export my data'), /what I keep about you/);

  // A third of the runs have come of age, and the sweep is due soon after the start.
  let errors = program.logged('"level":50');
  await program.stop();
  sqlite.exec(`UPDATE runs SET createdAt = createdAt - ${12 * DAY}, endedAt = endedAt - ${12 * DAY} WHERE endedAt`);
  const sweepAt = Date.now() + 3 * SECOND;
  sqlite.exec(`UPDATE runs SET dueAt = ${sweepAt} WHERE kind = 'upkeep.prune'`);
  program = await launch(around);
  await sample(10, greet);
  await pause(sweepAt + 5 - Date.now());
  await beside("retention's sweep", () => untilNo('upkeep.prune'));

  await go('/people', leaver);
  await time('asking to remove a member', () => tap('Remove'));
  await time('removing them answers in', () => tap('Confirm'));
  await beside('removing them', () => untilNo('upkeep.remove'));

  await go('/settings', 'Erase my data');
  await command("the owner's erasure", () => exchange('erase'), /Your data is erased/);
  errors += program.logged('"level":50');
  await program.stop();
  sqlite.close();
  telegram.messages.length = 0;
  for (const folder of [remote, environment.RETINUE_HOME]) rmSync(folder, { recursive: true });
  return { figures, errors };
}

function reportWork(what, samples) {
  const { elapsed, cpu } = summary(samples);
  const grew = percentile(
    samples.map(({ grew }) => grew),
    0.5,
  );
  const cost = `${(cpu / SECOND).toFixed(1)} s of the service's CPU, with the chat; ${grew.toFixed(0)} MiB more`;
  report(what, elapsed / SECOND, ' s', undefined, cost);
  const replies = samples.flatMap(({ replies }) => replies);
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => summary(replies, share).elapsed);
  const rest = `median ${median.toFixed(0)} ms and slowest ${slowest.toFixed(0)} ms, of ${replies.length}`;
  report('… a chat reply meanwhile, p95', p95, ' ms', MEANWHILE_MS, rest);
}

async function measure(house, make, leaver) {
  const rounds = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push(await round(await make(), leaver));
  for (const [what, { replies }] of rounds[0].figures) {
    const samples = rounds.map(({ figures }) => figures.get(what));
    if (replies) reportWork(`${house}: ${what}`, samples);
    else reportTime(`${house}: ${what}`, summary(samples), TARGET_MS);
  }
  report(`${house}: errors logged`, Math.max(...rounds.map(({ errors }) => errors)), '', 0);
}

await measure('Large house', largeHouse, 'Person 1');
await measure('New house', newHouse, 'Newcomer');
