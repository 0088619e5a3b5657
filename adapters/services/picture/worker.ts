import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { FONT } from '../../../domain/pictures/ports.ts';

const SCRIPTS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'greek'];

const packaged = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

await initWasm(packaged('@resvg/resvg-wasm/index_bg.wasm'));
const fontBuffers = SCRIPTS.flatMap((script) =>
  [600, 400].map((weight) => packaged(`@fontsource/inter/files/inter-${script}-${weight}-normal.woff2`)),
);
const picture = new Resvg(workerData, {
  fitTo: { mode: 'zoom', value: 2 },
  font: { fontBuffers, defaultFontFamily: FONT },
});
parentPort?.postMessage(picture.render().asPng());
