import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { report } from '../work/support.ts';
import { tokenOf } from './remote.ts';
import { codeCall, eventually, isAlive, startCoding, worktreesIn } from './support.ts';

const FIX = 'echo Hello > greeting.txt; turn 1000 100; say Fixed';
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

async function undoLast({ core, owner }) {
  const step = await core.db
    .table('steps')
    .where({ action: 'code.workspace', state: 'done' })
    .orderBy('id', 'desc')
    .first();
  return core.gate.undo(owner.id, step.id).catch((error) => core.english(error.text));
}

test('a task gets a branch, committed as the agent, and its worktree goes when it is done', async () => {
  const house = await startCoding();
  house.programs.does(FIX);
  const message = `--amend "it": $(touch x) 'now'\n\n# Why`;
  let during;
  const finish = (read) => {
    during = worktreesIn(house.home);
    return report(read, 'Pushed');
  };
  house.cast({ ana: () => [codeCall({ message }), finish] });
  await house.task('ana', `--Fix "the": greeting's ../spelling`);

  const branch = 'retinue/ana/1-fix-the-greeting-s-spelling';
  expect(JSON.parse(house.results()[0].slice(6, -7))).toEqual({
    branch,
    base: 'main',
    commits: 1,
    files: ['greeting.txt'],
    pushed: true,
    summary: 'Fixed',
  });
  expect(house.remote.git('log', '-1', '--format=%an %ae%n%B', branch)).toBe(
    `Ana 7+ana-bot@users.noreply.github.com\n${message}`,
  );
  expect(house.remote.git('show', `${branch}:greeting.txt`)).toBe('Hello');
  expect([during, worktreesIn(house.home)]).toEqual([['task-1'], []]);
  expect(await house.core.db.table('ledger').where({ purpose: 'coding', amount: 3000 })).toMatchObject([
    { model: 'claude-code/sonnet', subscription: true, settled: true },
  ]);
});

test('later calls build on the branch, and one that changes nothing pushes nothing', async () => {
  const house = await startCoding();
  house.programs.does('grep -q Look || { git log --format=%s > "log $(wc -c < "$NOTES/starts" | tr -d " ") é.txt"; }');
  const last = await house.code({ message: 'One' }, { message: 'Two' }, { instructions: 'Look only' });
  expect(last).toMatchObject({ commits: 2, files: ['log 1 é.txt', 'log 2 é.txt'], pushed: false });
  expect(house.remote.git('show', `${last.branch}:log 2 é.txt`)).toBe('One\nAdd greeting.txt');
});

test('later work adds to an earlier pull request, but to no other branch', async () => {
  const house = await startCoding();
  const { remote } = house;
  house.programs.does('echo $$ >> greeting.txt');
  const { branch } = await house.code({ message: 'First' });
  expect(await house.code({ message: 'After the review', branch })).toMatchObject({ branch, commits: 2, pushed: true });
  expect(remote.git('log', '--format=%s', branch)).toBe('After the review\nFirst\nAdd greeting.txt');
  await undoLast(house);
  expect(remote.git('log', '-1', '--format=%s', branch)).toBe('First');

  expect(await house.code({ branch: 'main' })).toContain('not a branch that an agent made');
  expect(await house.code({ branch: 'retinue/ana/9-misspelt' })).toContain('is not in acme/site');
  house.closedPulls.push({ merged_at: '2027-01-01T00:00:00Z' });
  expect(await house.code({ branch })).toContain('was merged');
  expect([remote.branches(), house.programs.starts()]).toEqual([['main', branch], 2]);
});

test('the program sees no key, token or git credential, and gets the company’s variables', async () => {
  const house = await startCoding({
    company: { code_env: { GREETING: `it's "$HOME"` } },
    env: { SSH_AUTH_SOCK: '/planted' },
  });
  house.programs.does('. "$CLAUDE_ENV_FILE"; { env; echo "$@"; cat; find .. -type f -exec cat {} +; } > "$NOTES/seen"');
  await house.code();
  const seen = house.programs.note('seen');
  expect(seen).toContain(`GREETING=it's "$HOME"`);
  expect(seen).toContain('"failIfUnavailable":true');
  const { OPENAI_API_KEY, TELEGRAM_BOT_TOKEN } = house.environment;
  for (const secret of [OPENAI_API_KEY, TELEGRAM_BOT_TOKEN, 'planted', btoa(`x-access-token:${tokenOf('ana')}`)])
    expect(seen).not.toContain(secret);
});

test.each([
  ['hooks and settings', 'plant .git; plant ../store'],
  ['a replaced .git', 'mv .git "$NOTES/repo-$$"; plant "$NOTES/repo-$$"; echo "gitdir: $NOTES/repo-$$" > .git'],
  [
    'a nested repository',
    'git init -q inner; echo $$ > inner/a.txt; echo "* filter=x" > inner/.gitattributes; plant inner/.git',
  ],
])('nothing runs from %s that the program wrote', async (_name, script) => {
  const house = await startCoding();
  house.programs.does(`
    plant() {
      mkdir -p "$1/hooks"
      for hook in pre-commit post-commit pre-push reference-transaction post-index-change; do
        printf '#!/bin/sh\\ntouch %s/ran\\n' "$NOTES" > "$1/hooks/$hook"; chmod +x "$1/hooks/$hook"
      done
      for key in core.fsmonitor filter.x.clean filter.x.smudge credential.helper; do
        git config --file "$1/config" $key "touch $NOTES/ran; cat"
      done
    }
    echo '* filter=x' > .gitattributes; echo $$ > greeting.txt; ${script}`);
  expect(await house.code({ message: 'One' }, { message: 'Two' })).toMatchObject({ commits: 2, pushed: true });
  expect(readdirSync(house.programs.notes)).not.toContain('ran');
});

test('undo takes back one push at a time, but not under newer commits or after a merge', async () => {
  const house = await startCoding();
  const { remote } = house;
  house.programs.does('echo $$ >> greeting.txt');
  const { branch } = await house.code({ message: 'One' }, { message: 'Two' });
  await undoLast(house);
  expect(remote.git('log', '-1', '--format=%s', branch)).toBe('One');
  await undoLast(house);
  expect(remote.branches()).toEqual(['main']);

  const second = await house.code();
  remote.commit(second.branch, 'theirs.txt', 'Mine');
  expect(await undoLast(house)).toContain('has newer commits');
  house.closedPulls.push({ merged_at: '2027-01-04T07:00:00Z' });
  expect(await undoLast(house)).toContain('has been merged');
  expect(remote.branches()).toContain(second.branch);
  await house.idle();
  expect(worktreesIn(house.home)).toEqual([]);
});

test('each cap ends the program, and what it had done is pushed with a warning', async () => {
  const house = await startCoding();
  house.programs.does('echo a > a.txt; turn 20000 5000; turn 40000 5000; turn 60000 5000; hang');
  expect(await house.code({ max_usd: 1 })).toMatchObject({
    pushed: true,
    summary: expect.stringContaining('may spend $1.00'),
  });
  // The last is the input of the call that may have started.
  expect(await house.booked()).toEqual([90_000, 130_000, 170_000, 225_000]);

  house.programs.does('echo a > a.txt; for i in $(seq 24); do turn 20000 7000; done; hang');
  expect((await house.code({ max_usd: 50 })).summary).toContain('may spend $3.00');

  house.programs.does('echo a > a.txt; for i in $(seq 60); do turn 1 1; done; hang');
  expect((await house.code()).summary).toContain('60 turns');
});

test('the program does not start without room for a call at its worst', async () => {
  const house = await startCoding();
  house.programs.does(FIX);
  expect(await house.code({ max_usd: 0.2 })).toContain('may spend $0.20');
  expect(house.programs.starts()).toBe(0);
});

test('the program is ended after 30 minutes', async () => {
  const house = await startCoding();
  house.programs.does('echo a > a.txt; hang');
  const pid = await house.hanging();
  await house.clock.runUntil(house.clock.now() + 30 * MINUTE, async () => {});
  await house.idle();
  expect(house.results()[0]).toMatch(/"pushed":true.*30 minutes/);
  await eventually(() => !isAlive(pid));
});

test('a company’s limit ends the program, unless the company leaves subscriptions out of it', async () => {
  const house = await startCoding({ company: { budget: { day_usd: 0.7 } } });
  house.programs.does('echo a > a.txt; turn 20000 10000; turn 40000 10000; hang');
  expect((await house.code()).summary).toMatch(/Stopped early.*Couriers/);
  expect(sum(await house.booked())).toBeLessThanOrEqual(700_000);

  await house.edit(({ file }) => Object.assign(file.budget, { subscription: false }));
  house.programs.does('for i in 1 2 3 4 5 6; do turn 20000 10000; done; say Done');
  expect((await house.code()).summary).toBe('Done');
});

test('Stop ends the program and its commands, pushes nothing and leaves no worktree', async () => {
  const house = await startCoding();
  house.programs.does('trap "" TERM; echo a > a.txt; hang');
  const pid = await house.hanging();
  const [{ id }] = await house.pieces();
  await house.command('work.stop', { id });
  await eventually(() => !isAlive(pid));
  expect([house.remote.branches(), worktreesIn(house.home)]).toEqual([['main'], []]);
});

test('after a restart the program goes on from the edits that it had made', async () => {
  const house = await startCoding();
  house.programs.does('echo a > first.txt; hang');
  await house.hanging();
  await house.stop();
  house.programs.does('echo b > second.txt');
  house.remote.commit('main', 'meanwhile.txt', 'c');
  await house.start();
  expect(house.results()[0]).toContain('"commits":1,"files":["first.txt","second.txt"]');
});

test('a restart in the middle of a push neither codes nor commits twice', async () => {
  const house = await startCoding();
  house.programs.does(`${FIX}; echo 1 > "$NOTES/pid"`);
  const stopped = new Promise((resolve) => (house.remote.pushed = () => house.stop().then(resolve)));
  await house.hanging();
  await stopped;
  house.remote.pushed = undefined;
  await house.start();
  expect([house.results()[0], house.programs.starts()]).toEqual([
    expect.stringMatching(/"commits":1.*"pushed":true/),
    1,
  ]);
  await undoLast(house);
  expect(house.remote.branches()).toEqual(['main']);
});

test('what cannot work says why', async () => {
  const house = await startCoding({ ana: { coder: 'Codex' } });
  expect(await house.code()).toContain('Codex is not installed on this machine. Run “npm install -g @openai/codex”');
  await house.edit(({ file }) => Object.assign(file.members.at(-1), { coder: 'vim' }));
  expect(await house.code()).toContain('I don’t know the coding program “vim”');
  await house.edit(({ file }) => Object.assign(file.members.at(-1), { coder: 'Claude Code: opus' }));
  house.programs.does('fail "Not logged in · Please run /login"');
  expect(await house.code()).toContain('Run “claude auth login”');
  const base = `--upload-pack=touch ${house.programs.notes}/ran`;
  expect(await house.code({ base })).toContain(`has no branch named “${base}”`);
  expect(await house.code({ repo: '../..' })).toContain('expected owner/name');
  expect(await house.code({ repo: 'acme/none' })).toContain('Check the repository’s name');
  await house.edit(({ file }) => Object.assign(file, { code_env: { LD_PRELOAD: 'x.so' } }));
  expect(await house.code()).toContain('LD_PRELOAD can’t be set');
  expect([await house.booked(), existsSync(join(house.programs.notes, 'ran'))]).toEqual([[], false]);
});

test('deleting the company removes the worktree of a task that waits', async () => {
  const house = await startCoding();
  house.programs.does(FIX);
  house.cast({ ana: () => [codeCall(), call('company_ask', { question: 'More?' })] });
  await house.task('ana', 'Fix the greeting');
  expect(worktreesIn(house.home)).toEqual(['task-1']);
  await house.open(['Delete', 'Confirm']);
  expect(worktreesIn(house.home)).toEqual([]);
});
