import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../domain/core/index.ts';
import { writeRoutine } from '../../domain/script/index.ts';
import { startHouse } from '../support/house.ts';
import { scratch } from '../support/setting.ts';
import { add, count, routine } from './support.ts';

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

async function tap(person, label) {
  await person.say('/routines');
  await person.tap('Repository');
  return person.tap(label);
}

async function choose(person, field, value) {
  await tap(person, field);
  const shown = await person.say(value);
  await person.tap(person.buttons.includes('Confirm') ? 'Confirm' : 'Cancel');
  return shown;
}

/** A bare remote, and `publish`, by which someone else changes a routine in it. */
function remoteFor(house) {
  const [remote, other] = [scratch(), scratch()];
  git(remote, 'init', '--bare', '--initial-branch=trunk');
  git(other, 'clone', remote, '.');
  const publish = async (id, definition) => {
    if (git(remote, 'branch')) git(other, 'pull', 'origin', 'trunk');
    await writeRoutine(join(other, 'routines', id), { ...definition, description: `For ${house.web.host}` });
    git(other, 'add', '.');
    git(other, 'commit', '-m', id);
    git(other, 'push', 'origin', 'HEAD:trunk');
    git(remote, 'update-server-info');
  };
  return { remote, other, publish };
}

/** The owner's routine, sent from their own clone and published. */
async function published() {
  const house = await startHouse();
  const { owner } = house;
  const [folder, around] = [scratch(), remoteFor(house)];
  git(folder, 'clone', around.remote, '.');
  git(folder, 'symbolic-ref', 'HEAD', 'refs/heads/trunk');
  await add(house, 'tell("First")', { active: false, capabilities: ['notify.send'] });
  await choose(owner, 'Folder', folder);
  await tap(owner, 'Send routines');
  await owner.tap('Publish');
  return { house, owner, folder, code: join(folder, 'routines/morning/routine.js'), ...around };
}

test('sending commits only the routines, and nothing is published without a tap', async () => {
  const house = await startHouse();
  const { owner } = house;
  const [folder, { remote }] = [scratch(), remoteFor(house)];
  await add(house, 'tell("First")', { active: false });
  await choose(owner, 'Folder', folder);
  writeFileSync(join(folder, 'diary.txt'), 'Private');
  expect(await tap(owner, 'Send routines')).toContain('in a local commit');
  expect(git(folder, 'ls-files').split('\n')).toEqual(
    ['routine.js', 'routine.json', 'tests.json'].map((name) => `routines/morning/${name}`),
  );
  expect(await owner.tap('Publish')).toContain('no remote');
  await choose(owner, 'Remote', remote);
  await house.pass(20 * MINUTE);
  expect([owner.news(), git(remote, 'branch')]).toEqual(['', '']);
  expect(await tap(owner, 'Publish')).toBe('Working on it…\nPublished.');
  expect(git(remote, 'rev-parse', 'main')).toBe(git(folder, 'rev-parse', 'HEAD'));
  expect(await tap(owner, 'Send routines')).toContain('nothing new');
  expect(await tap(owner, 'Fetch')).toContain('no new or changed');

  await add(house, 'tell("Second")', { active: false, name: 'Evening' });
  writeFileSync(join(folder, 'routines/notes.txt'), 'Private');
  expect(await tap(owner, 'Send routines')).toContain('in a local commit');
  expect(git(folder, 'status', '--short').split('\n')).toEqual(['?? diary.txt', '?? routines/notes.txt']);
});

test('a fetch lists each change with its tests and its reach, and only a tap installs one', async () => {
  const { house, owner, publish, code } = await published();
  await publish('morning', routine(house, 'tell("Second")'));
  await publish('noon', routine(house, 'tell("Noon")', { name: 'Noon' }));
  await publish('faulty', routine(house, 'throw new Error("Oops")', { name: 'Faulty' }));
  await publish('untested', { ...routine(house, '', { name: 'Untested' }), tests: [] });
  expect(await tap(owner, 'Fetch')).toMatch(
    /Faulty \(new\)\nIt can’t.*Oops.*Morning \(changed\)\nIt passed 3 checks.\nIt would start being able to: read 127.*Noon \(new\).*Untested \(new\)\nIt can’t/s,
  );
  expect(owner.buttons.filter((label) => !label.startsWith('See'))).toEqual(['Update Morning', 'Install Noon']);
  expect(await owner.say('/run morning')).toBe('First');
  expect(await owner.tap('Install Noon')).toMatch(/“Noon” passed.*paused/s);

  const reviewed = readFileSync(code);
  writeFileSync(code, 'async function run() { notify.send({ text: "Swapped" }) }');
  expect(await owner.tap('Update Morning')).toContain('changed since I showed it');
  writeFileSync(code, reviewed);
  await owner.tap('Update Morning');
  expect(await owner.say('/run morning')).toBe('Second');
});

test('the 15-minute look tells of a change once, and runs no hook that came with it', async () => {
  const { house, owner, publish, folder, other } = await published();
  const mark = join(scratch(), 'ran');
  git(folder, 'config', 'core.hooksPath', 'hooks');
  mkdirSync(join(other, 'hooks'));
  for (const hook of ['post-merge', 'pre-commit', 'pre-push'])
    writeFileSync(join(other, 'hooks', hook), `#!/bin/sh\ntouch ${mark}\n`, { mode: 0o755 });
  await publish('noon', routine(house, '', { name: 'Noon' }));
  await house.pass(15 * MINUTE);
  expect(owner.news()).toBe('New or changed in your repository: Noon.');
  await add(house, 'tell("Mine")', { active: false });
  await house.restart();
  await house.pass(HOUR / 2);
  await tap(owner, 'Send routines');
  expect(await owner.tap('Publish')).toBe('Working on it…\nPublished.');
  expect([count(owner, 'New or changed'), existsSync(mark)]).toEqual([1, false]);
});

test('neither a fetch nor a send overwrites an edit in the folder', async () => {
  const { house, owner, publish, code } = await published();
  const edit = 'async function run() { /* mine */ }';
  writeFileSync(code, edit);
  await publish('morning', routine(house, 'tell("Second")'));
  expect(await tap(owner, 'Fetch')).toContain('would overwrite an edit');
  expect(await tap(owner, 'Send routines')).toContain('I left these as they are');
  expect(readFileSync(code, 'utf8')).toBe(edit);
  await owner.tap('Overwrite them');
  expect(await tap(owner, 'Fetch')).toContain('Morning (changed)');
});

test('when both sides have commits, nothing changes until the person puts theirs on top', async () => {
  const { house, owner, publish, folder } = await published();
  await publish('noon', routine(house, '', { name: 'Noon' }));
  await add(house, 'tell("Mine")', { active: false });
  await tap(owner, 'Send routines');
  expect(await owner.tap('Publish')).toContain('Fetch changes, then publish');
  expect(await tap(owner, 'Fetch')).toContain('each have commits');
  expect(await owner.tap('Put mine on top')).toContain('Noon (new)');
  await publish('morning', routine(house, 'tell("Theirs")'));
  await tap(owner, 'Fetch');
  expect(await owner.tap('Put mine on top')).toContain('changed the same lines');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('a member’s folder is inside the data folder, out of the owner’s reach, and goes with them', async () => {
  const house = await startHouse();
  const { owner, web, home, core } = house;
  const ana = await house.pair({ member: 'Ana' });
  const { remote, publish } = remoteFor(house);
  const hers = join(home, 'repositories', String(ana.id));
  expect(await choose(ana, 'Folder', scratch())).toContain('Only the owner');
  expect(await choose(ana, 'Folder', '../1')).toContain('not a folder');
  expect(await choose(ana, 'Remote', remote)).toContain('Only the owner');
  expect(await choose(owner, 'Folder', join(hers, 'routines'))).toContain('inside Retinue’s data folder');
  expect(await choose(owner, 'Remote', '--upload-pack=false')).toContain('not a git address');

  await publish('noon', routine(house, 'tell("Noon")', { name: 'Noon' }));
  const signedAs = new Set();
  const served = ({ url, headers }) => {
    signedAs.add(headers.get('authorization'));
    return new Response(readFileSync(join(remote, new URL(url).pathname)));
  };
  const objects = git(remote, 'rev-list', '--objects', '--all').match(/^\w+/gm);
  for (const path of ['HEAD', 'info/refs', ...objects.map((id) => `objects/${id.slice(0, 2)}/${id.slice(2)}`)])
    web.pages[`/${path}`] = served;
  await choose(ana, 'Remote', web.url);
  await core.vault.set(`person:${ana.id}`, 'github', { token: 'hers', api_root: web.url });
  expect(await tap(ana, 'Fetch')).toContain('Noon (new)');
  expect([...signedAs]).toEqual([`Basic ${btoa('x-access-token:hers')}`]);
  await ana.tap('Install Noon');
  expect([await ana.say('/run noon'), await owner.say('/routines')]).toEqual([
    'Noon',
    expect.stringContaining('no routines'),
  ]);

  const unlisted = await startHouse();
  await choose(ana, 'Remote', unlisted.web.url);
  expect(await tap(ana, 'Fetch')).toContain('private');
  expect(unlisted.web.requests).toEqual([]);
  await core.people.remove(ana.id);
  await house.idle();
  expect(existsSync(hers)).toBe(false);
});

test('a ready-made routine that was sent to the folder does not come back as changed', async () => {
  const { owner } = await published();
  await owner.say('/routines');
  for (const label of ['Ready-made routines', 'Daily habit', 'Add it']) await owner.tap(label);
  expect(await owner.say('Did you swim?')).toContain('It’s on');
  await tap(owner, 'Send routines');
  await owner.tap('Publish');
  expect(await tap(owner, 'Fetch changes')).not.toContain('Daily habit');
});
