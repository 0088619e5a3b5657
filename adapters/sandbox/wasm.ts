import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';

/** The project's types leave out the DOM's, where WebAssembly is declared. */
export const { Module, Memory } = Reflect.get(globalThis, 'WebAssembly') as {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
};

/** Fifty times V8's own. With that, one small script sets off more optimising than hundreds of runs would repay. */
const WORK_BEFORE_OPTIMISING = 90_000_000;

let compiled: object | undefined;

/** QuickJS's code. It outlives the workers, since compiling it anew would be most of the cost of each one's start. */
export function quickJs(): object {
  if (compiled) return compiled;
  setFlagsFromString(`--wasm-tiering-budget=${WORK_BEFORE_OPTIMISING}`);
  compiled = new Module(
    readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-ng-wasmfile-release-sync/wasm')),
  );
  return compiled;
}
