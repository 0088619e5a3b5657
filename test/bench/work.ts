// Long work in a new house and a large one: how soon it answers, when it is done, and what it does to another's chat.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { DAY, SECOND } from '../../domain/core/index.ts';
import { report, reportTime, sample, summary, timed } from './figures.ts';
import { largeHouse, newHouse } from './houses.ts';
import { CHAT, launch, scratch } from './stage.ts';

const TARGET_MS = 100;
/** As for a reply while routines run. */
const MEANWHILE_MS = 250;
const TIMES = 3;
/** Longer than a sandbox's worker stays. */
const REST = 6 * SECOND;
const NEIGHBOUR = 1000;

async function measure(house, around, leaver) {
  const { telegram, environment, exchange, tap } = around;
  const sqlite = new Sqlite(join(environment.RETINUE_HOME, 'retinue.db'));
  environment.RETINUE_BACKUP_PASSPHRASE = 'bench';
  let program = await launch(around);
  const invite = async (name) => JSON.parse(await program.cli('pair', '--member', name, '--json')).code;
  await exchange(`/start ${await invite('Neighbour')}`, '', NEIGHBOUR);
  await exchange(`/start ${await invite('Leaver')}`, '', NEIGHBOUR + 1);
  const greet = () => exchange('hi', 'Hello.', NEIGHBOUR);
  await sample(10, greet);

  /** Times `work`, while the neighbour chats. */
  async function beside(what, work) {
    const [replies, before] = [[], program.mebibytes()];
    let [over, most] = [false, before];
    const working = timed(work, program.cpu).finally(() => (over = true));
    do {
      replies.push(...(await sample(1, greet)));
      most = Math.max(most, program.mebibytes());
      await pause(100);
    } while (!over);
    const { elapsed, cpu } = await working;
    const note = `${(cpu / SECOND).toFixed(1)} s of CPU with the chat, and ${(most - before).toFixed(0)} MiB more`;
    report(`${house}: ${what} is done in`, elapsed / SECOND, ' s', undefined, note);
    const [median, p95] = [summary(replies).elapsed, summary(replies, 0.95).elapsed];
    const rest = `median ${median.toFixed(0)} ms, p95 ${p95.toFixed(0)} ms, of ${replies.length}`;
    report('… the slowest reply meanwhile', summary(replies, 1).elapsed, ' ms', MEANWHILE_MS, rest);
  }

  /** `start` waits for the first answer, and the work is over at a message that matches `end`. */
  async function command(what, start, end) {
    const before = telegram.messages.length;
    const ended = () => telegram.messages.slice(before).some(({ chatId, text }) => chatId === CHAT && end.test(text));
    reportTime(`${house}: ${what} answers in`, await timed(start, program.cpu), TARGET_MS);
    await beside(what, () => telegram.until(ended, AbortSignal.timeout(300 * SECOND)));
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
  const rested = [];
  for (let count = 0; count < TIMES; count++) rested.push(await pause(REST).then(() => timed(run, program.cpu)));
  reportTime(`${house}: \`/run\` after a rest, with its work`, summary(rested), TARGET_MS);
  reportTime('… and again', summary(await sample(TIMES, run, program.cpu)), TARGET_MS);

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

  await beside('`retinue backup`', () => program.cli('backup', join(scratch(), 'bench.backup')));
  await go('/settings');
  await command("the owner's export", () => tap('Export my data'), /what I keep about you/);

  // A third of the runs have come of age, and the sweep is due soon after the start.
  await program.stop();
  sqlite.exec(`UPDATE runs SET createdAt = createdAt - ${12 * DAY}, endedAt = endedAt - ${12 * DAY} WHERE endedAt`);
  const sweepAt = Date.now() + 3 * SECOND;
  sqlite.exec(`UPDATE runs SET dueAt = ${sweepAt} WHERE kind = 'upkeep.prune'`);
  program = await launch(around);
  await sample(10, greet);
  await pause(sweepAt + 5 - Date.now());
  await beside("retention's sweep", () => untilNo('upkeep.prune'));

  await go('/people', leaver);
  reportTime(`${house}: asking to remove a member`, await timed(() => tap('Remove'), program.cpu), TARGET_MS);
  reportTime(`${house}: removing them answers in`, await timed(() => tap('Confirm'), program.cpu), TARGET_MS);
  await beside('removing them', () => untilNo('upkeep.remove'));

  await go('/settings', 'Erase my data');
  await command("the owner's erasure", () => exchange('erase'), /Your data is erased/);
  report(`${house}: errors logged`, program.logged('"level":50'), '', 0);
  await program.stop();
  sqlite.close();
}

await measure('Large house', await largeHouse(), 'Person 1');
await measure('New house', await newHouse(), 'Leaver');
