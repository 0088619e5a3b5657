import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { retinue, startProgram } from '../support/program.ts';
import { scratch, setting } from '../support/setting.ts';
import { watcher } from '../support/until.ts';
import { count, posted, routine } from './support.ts';

/** Writes routines as a tree, and returns its path relative to where the tests run. */
function tree(routines) {
  const folder = join(scratch(), 'routines');
  mkdirSync(folder);
  for (const [id, each] of Object.entries(routines)) writeFileSync(join(folder, `${id}.json`), JSON.stringify(each));
  return relative('.', folder);
}

async function running(body, manifest) {
  const program = await startProgram();
  const path = tree({ morning: routine(program, body, { schedule: '0 8 29 2 *', ...manifest }) });
  expect(await program.cli(['routines', 'import', '--active', path])).toMatchObject({
    code: 0,
    stdout: 'morning: installed\n',
  });
  return program;
}

/** A page that never answers its first request. `reached` resolves when that comes. */
function stall(web, path) {
  const { changed, until } = watcher();
  let requests = 0;
  web.pages[path] = () => {
    requests++;
    changed();
    return requests === 1 ? new Promise(() => {}) : { ok: true };
  };
  return { reached: until(() => requests > 0) };
}

test('with no service, an import installs each routine that passes and names each that does not', async () => {
  const around = await setting();
  const cli = async (path) => {
    const { code, stdout } = await retinue(['routines', 'import', path, '--json'], { env: around.environment });
    return { code, ...JSON.parse(stdout) };
  };
  const good = routine(around, 'tell("Hello")');
  const sly = routine(around, 'try { gmail.search({}) } catch {}');
  expect(await cli(tree({ good, sly }))).toMatchObject({
    code: 1,
    routines: [
      { id: 'good', ok: true, outcome: 'installed', state: 'paused' },
      { id: 'sly', ok: false, problems: [expect.stringContaining('gmail.search')] },
    ],
  });
  const hasty = routine(around, '', { schedule: '* * * * *' });
  const caller = routine(around, 'routines.run("hasty")', { uses: ['hasty'] });
  expect(await cli(tree({ caller, hasty }))).toMatchObject({
    code: 1,
    routines: [
      { id: 'hasty', ok: false },
      { id: 'caller', ok: false },
    ],
  });
  expect(await cli(tree({ good }))).toMatchObject({ code: 0, routines: [{ outcome: 'unchanged' }] });
});

test('kill -9 before an approval, and again before its answer: nothing is lost and nothing is done twice', async () => {
  const program = await running(`tell('Starting'); get('/slow'); post('/order', { n: 1 }); tell('Ordered')`);
  const { owner, web } = program;
  const { reached } = stall(web, '/slow');
  web.pages['/order'] = {};
  await owner.say('/run morning');
  await Promise.all([reached, owner.hears('Starting')]);
  // Messages go out in order, so once this is answered the first is known to be sent.
  await owner.say('/routines');
  await owner.hears('Running now');
  await program.kill();
  await program.start();
  await owner.hears('wants to send data');
  await program.kill();
  await program.start();
  await owner.tap('Approve once');
  await owner.hears('Ordered');
  expect(posted(program)).toEqual([{ n: 1 }]);
  expect(count(owner, 'Starting')).toBe(1);
  await owner.say('/routines');
  await owner.hears('Your routines');
  await owner.tap('Runs');
  await owner.hears('interrupted by a restart');
});

test('kill -9 during an approved change: the person is asked whether it happened, and it is not repeated', async () => {
  const program = await running(`post('/order', { n: 1 }); tell('Ordered')`);
  const { owner, web } = program;
  const { reached } = stall(web, '/order');
  await owner.say('/run morning');
  await owner.hears('wants to send data');
  await owner.tap('Approve once');
  await reached;
  await program.kill();
  await program.start();
  await owner.hears('can’t tell whether');
  await owner.tap('It went through');
  await owner.hears('Ordered');
  expect(posted(program)).toEqual([{ n: 1 }]);
});

test('kill -9 across a due time: it runs once, late, and not again after another', async () => {
  const due = new Date(Date.now() - 10 * 60_000);
  due.setUTCSeconds(0, 0);
  const program = await startProgram({ env: { TZ: 'UTC' } });
  const { owner, web, home } = program;
  web.pages['/n'] = {};
  const schedule = `${due.getUTCMinutes()} ${due.getUTCHours()} * * *`;
  await program.cli([
    'routines',
    'import',
    '--active',
    tree({ morning: routine(program, `get('/n'); tell('Briefing')`, { schedule }) }),
  ]);
  await program.kill();
  // Rather than wait for tomorrow, put the stored tick where it would be had the routine been installed yesterday.
  const db = new Sqlite(join(home, 'retinue.db'));
  expect(
    db.prepare("UPDATE runs SET dueAt = dueAt - 86400000 WHERE kind = 'routine.tick' RETURNING dueAt").all(),
  ).toEqual([{ dueAt: +due }]);
  db.close();

  await program.start();
  await owner.hears('Briefing');
  await owner.say('/help');
  await owner.hears('/routines');
  await program.kill();
  await program.start();
  await owner.say('/routines morning');
  await owner.hears('Next run');
  expect([count(owner, 'running late'), count(owner, 'Briefing'), web.requests.length]).toEqual([1, 1, 1]);
});

test('memory hoarding breaks the routine and leaves the service answering', async () => {
  const program = await running(
    `const pile = []; if (get('/go').go) for (;;) pile.push('x'.repeat(1e6) + pile.length, new Array(1e5).fill(1))`,
  );
  program.web.pages['/go'] = { go: true };
  await program.owner.say('/run morning');
  expect((await program.owner.hears('broke')).text).toContain('memory');
  await program.owner.say('/routines morning');
  await program.owner.hears('It broke');
});

test('an endless loop leaves the service answering, and /stop ends it', async () => {
  const program = await running(`if (get('/go').go) { tell('Looping'); for (;;); }`);
  const { owner } = program;
  program.web.pages['/go'] = { go: true };
  await owner.say('/run morning');
  await owner.hears('Looping');
  await owner.say('/routines');
  await owner.hears('Morning · running');
  await owner.say('/stop');
  program.web.pages['/go'] = {};
  await owner.say('/run morning');
  await owner.hears('had nothing to tell you');
});

test('a webhook that was answered survives kill -9, and the built program commits its routine with git', async () => {
  const program = await running(`get('/slow'); tell('Parcel ' + event.webhook?.body.parcel)`, { webhook: true });
  const { owner, web } = program;
  const { reached } = stall(web, '/slow');
  await owner.say('/routines morning');
  const address = /^http\S+/m.exec((await owner.hears('/hook/')).text)[0].replace('localhost', '127.0.0.1');
  expect((await fetch(address, { method: 'POST', body: '{"parcel": 7}' })).status).toBe(202);
  await reached;
  await program.kill();
  await program.start();
  await owner.hears('Parcel 7');

  await owner.say('/routines');
  await owner.hears('Your routines');
  await owner.tap('Repository');
  await owner.hears('with git');
  await owner.tap('Send routines');
  await owner.hears('in a local commit');
});
