// Writes locales/keys.ts from the English catalogue, and the price list, then bundles the program into dist/.
// One bundle starts faster than hundreds of modules; whatever is imported on demand stays in a chunk of its own.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { banner, bundling } from './bundling.mjs';
import { writePrices } from './prices.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const keys = readdirSync('locales/en').flatMap((file) =>
  [...readFileSync(`locales/en/${file}`, 'utf8').matchAll(/^([a-zA-Z][\w-]*) *=/gm)].map(([, key]) => `\n  | '${key}'`),
);
writeFileSync('locales/keys.ts', `// Written by scripts/build.mjs.\nexport type Key =${keys.join('')};\n`);

writePrices();

rmSync('dist', { recursive: true, force: true });
const options = {
  outdir: 'dist',
  bundle: true,
  plugins: [bundling],
  banner,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  logLevel: 'warning',
};
await build({ ...options, entryPoints: { retinue: 'bot/retinue.ts' }, splitting: true });
// A thread starts anew after each rest, so each is one file with only what it uses.
await build({
  ...options,
  entryPoints: {
    sandbox: 'adapters/sandbox/worker.ts',
    picture: 'adapters/services/picture/worker.ts',
    reader: 'adapters/services/web/worker.ts',
    pdf: 'adapters/services/pdf/worker.ts',
  },
});
cpSync('admin/assets', 'dist/assets', { recursive: true });
chmodSync('dist/retinue.js', 0o755);
