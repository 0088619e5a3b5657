// Checks who imports whom, and that no source file has grown into a hub. Usage: node scripts/layers.mjs [ROOT]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = process.argv[2] ?? '.';
const MOST_LINES = 400;
const MAY_IMPORT = {
  db: ['db'],
  locales: [],
  domain: ['domain', 'db', 'locales'],
  adapters: ['adapters', 'domain'],
  bot: ['bot', 'domain', 'locales'],
  admin: ['admin', 'domain', 'locales'],
};

const isWiring = (file) => ['bot/main.ts', 'bot/cli/engine.ts'].includes(file) || file.startsWith('bot/wiring/');
const featureOf = (file) => (file.startsWith('domain/') ? file.split('/')[1] : undefined);
const isEntry = (file) => /^domain\/[^/]+\/(index|ports)\.ts$/.test(file);

function fault(from, to) {
  const [source, target] = [featureOf(from), featureOf(to)];
  if (to.startsWith('bot/wiring/') && !isWiring(from)) return 'only bot/main.ts imports the wiring';
  if (target && source !== target && !isEntry(to)) return 'a feature is used through its index.ts or ports.ts';
  if (isWiring(from)) return undefined;
  if (!MAY_IMPORT[from.split('/')[0]].includes(to.split('/')[0])) return 'that layer is out of reach';
  if (source === 'core' && target && target !== 'core') return 'the core imports no feature';
  if (from.startsWith('adapters/') && target && !['core', 'catalogue'].includes(target) && !to.endsWith('/ports.ts')) {
    return 'an adapter sees only the core, the catalogue and ports';
  }
  return undefined;
}

const files = Object.keys(MAY_IMPORT)
  .filter((layer) => existsSync(join(root, layer)))
  .flatMap((layer) => readdirSync(join(root, layer), { recursive: true }).map((file) => `${layer}/${file}`))
  .filter((file) => file.endsWith('.ts') && file !== 'locales/keys.ts');

const faults = files.length === 0 ? ['No source files were found.'] : [];
const uses = new Map();
for (const file of files) {
  const source = readFileSync(join(root, file), 'utf8');
  if (source.split('\n').length > MOST_LINES) faults.push(`${file}: over ${MOST_LINES} lines`);
  for (const [, specifier] of source.matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)) {
    const target = join(dirname(file), specifier);
    const why = fault(file, target);
    if (why) faults.push(`${file} imports ${target}: ${why}`);
    const [from, to] = [featureOf(file), featureOf(target)];
    if (from && to && from !== to) uses.set(from, (uses.get(from) ?? new Set()).add(to));
  }
}

const cleared = new Set();
function walk(path) {
  const feature = path.at(-1);
  if (path.indexOf(feature) < path.length - 1) faults.push(`features in a cycle: ${path.join(' → ')}`);
  else if (!cleared.has(feature)) for (const next of uses.get(feature) ?? []) walk([...path, next]);
  cleared.add(feature);
}
for (const feature of uses.keys()) walk([feature]);

console.log(faults.join('\n') || `The layers hold in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
