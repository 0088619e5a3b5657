import { execFileSync } from 'node:child_process';

/** Tests of the built program, and the sandbox's worker, need a fresh dist/. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
