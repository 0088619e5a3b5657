// Usage: npm run bench [NAME…]. Prints the tables of docs/speed.md, and exits 1 when a target is missed.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';

const ALL = ['features', 'channels', 'cli', 'work', 'idle', 'flat', 'routines', 'memory', 'companies', 'ledger'];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node} on ${availableParallelism()} cores (${cpus()[0].model}), at a load of ${loadavg()[0].toFixed(1)}.`,
);
for (const name of names) {
  console.log(`\n### \`npm run bench ${name}\`\n\n| What | Figure | Target | Note |\n| --- | --- | --- | --- |`);
  // Each has a process of its own, so that none inherits another's heap. Its fake servers would keep it alive.
  const script = `await import('./test/bench/${name}.ts'); process.exit();`;
  const { status } = spawnSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
