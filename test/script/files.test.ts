import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readRoutines, writeRoutine } from '../../domain/script/index.ts';
import { retinue } from '../support/program.ts';
import { engine, routine, source } from './support.ts';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'routines-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(root, name), raw ? content : JSON.stringify(content));
  }
  return root;
}

test('nulls are absent fields, and unknown keys survive a trip through a folder', async () => {
  const manifest = { judgments: null, watch: null, locale: '', params: null, colour: 'red' };
  const tests = [{ name: 't', responses: null, expect: [{ capability: 'notify.send', count: null }], note: 1 }];
  const file = { ...source('', manifest, tests), description: null, icon: null };
  const root = folderWith({ 'Olá mundo.json': `\uFEFF${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}` });
  const [read] = await readRoutines(join(root, 'Olá mundo.json'));
  expect(read).toMatchObject({
    id: 'ola-mundo',
    routine: { icon: null, manifest: { colour: 'red', locale: 'pt-BR', params: [] }, tests: [{ note: 1 }] },
  });
  await writeRoutine(join(root, 'routines/hello'), read.routine);
  for (const path of ['', 'routines', 'routines/hello/', 'routines/hello/routine.json']) {
    expect(await readRoutines(join(root, path))).toEqual([
      { id: 'hello', path: join(root, 'routines/hello'), routine: read.routine },
    ]);
  }
});

test('each unreadable routine in a tree names its cause, and the rest are read', async () => {
  const root = folderWith({
    'Bad_Id/routine.json': source(''),
    'big.json': ' '.repeat(2 ** 20 + 1),
    'broken.json': '{"name": ',
    'codeless/routine.json': source(''),
    'deep.json': '['.repeat(5000) + ']'.repeat(5000),
    'good.json': source(''),
    'latin.json': Buffer.from('{"name": "é"}', 'latin1'),
    'linked/routine.json': source(''),
    'nameless.json': { ...source(''), name: null },
    'notes/README.md': 'Not a routine.',
  });
  symlinkSync(join(root, 'good.json'), join(root, 'linked/routine.js'));
  const found = (await readRoutines(root)).map((file) => (file.problem ? engine.words(file.problem) : 'read'));
  const causes = [
    'routine’s id',
    'over 1 MB',
    'not valid JSON',
    'no file at',
    'nested',
    'read',
    'UTF-8',
    'link',
    'name:',
  ];
  expect(found).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test('writing replaces a link instead of following it', async () => {
  const root = folderWith({ precious: 'kept', 'one/tests.json': [] });
  symlinkSync(join(root, 'precious'), join(root, 'one/routine.js'));
  await writeRoutine(join(root, 'one'), routine(''));
  expect(readFileSync(join(root, 'precious'), 'utf8')).toBe('kept');
});

test('the command checks a tree with no data folder, and exits by the result', async () => {
  const expectation = [{ expect: [{ capability: 'notify.send', contains: ['42'] }] }];
  const root = folderWith({
    'routines/answer.json': source('return 42'),
    'routines/hoards.json': source('const all = []; for (;;) all.push(new ArrayBuffer(1e7))'),
    'routines/tells.json': source('notify.send({ text: routines.run("answer") })', { uses: ['answer'] }, expectation),
    'routines/untested.json': source('', {}, []),
    'empty/.keep': '',
  });
  const check = (...args) => retinue(['routines', 'test', ...args], { env: { RETINUE_HOME: join(root, 'home') } });
  const [one, all, empty, unused] = await Promise.all([
    check(join(root, 'routines/answer.json')),
    check(root, '--json'),
    check(join(root, 'empty')),
    check(),
  ]);
  expect(one).toMatchObject({ code: 0, stdout: '✓ answer passed 3 checks.\n' });
  expect([all.code, empty.code, unused.code]).toEqual([1, 1, 2]);
  expect(JSON.parse(all.stdout).routines).toMatchObject([
    { id: 'answer', ok: true },
    { id: 'hoards', ok: false, problems: [expect.stringContaining('memory')] },
    { id: 'tells', ok: true },
    { id: 'untested', ok: false, problems: ['It has no tests. Add at least one.'] },
  ]);
  expect(empty.stderr).toContain('There is no routine in');
  expect(existsSync(join(root, 'home'))).toBe(false);
});

test('the command says why it cannot know an MCP tool, and what can', async () => {
  const root = folderWith({ 'notes.json': source('', { capabilities: ['shelf.list_notes'] }) });
  const { code, stderr } = await retinue(['routines', 'test', join(root, 'notes.json')]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/shelf.list_notes.*no MCP server’s tools.*routines import/s);
});
