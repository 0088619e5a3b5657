import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The project's types leave out the DOM's, where WebAssembly is declared. */
export const { Module, Memory } = Reflect.get(globalThis, 'WebAssembly') as {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
};

let compiled: object | undefined;

/** QuickJS's code. It outlives the workers, since compiling it anew would be most of the cost of each one's start. */
export function quickJs(): object {
  compiled ??= new Module(
    readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-ng-wasmfile-release-sync/wasm')),
  );
  return compiled;
}
