import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/setting.ts';

const check = (root) => spawnSync(process.execPath, ['scripts/layers.mjs', root], { encoding: 'utf8' });

test('the source keeps to its layers', () => {
  expect(check('.')).toMatchObject({ status: 0, stdout: expect.stringContaining('layers hold') });
});

test.each([
  ['out of reach', { 'domain/a/index.ts': '../../adapters/x.ts' }],
  ['imports no feature', { 'domain/core/x.ts': '../a/index.ts' }],
  ['through its index.ts', { 'bot/x.ts': '../domain/a/inner.ts' }],
  ['only the core', { 'adapters/x.ts': '../domain/a/index.ts' }],
  ['in a cycle', { 'domain/a/index.ts': '../b/index.ts', 'domain/b/index.ts': '../a/index.ts' }],
  ['No source files', {}],
])('the layer check fails with "%s"', (why, imports) => {
  const root = scratch();
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `import { x } from '${target}';\n`);
  }
  expect(check(root)).toMatchObject({ status: 1, stdout: expect.stringContaining(why) });
});
