import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import release from '@jitl/quickjs-ng-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { type Ending, LIMITS, type Script, tooDeep } from '../../domain/script/ports.ts';
import { PRELUDE } from './prelude.ts';

/** The project's types leave out the DOM's, where WebAssembly is declared. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
};

const PAGES_PER_MB = 16;
/** The least that this build of QuickJS starts with. */
const INITIAL_MB = 16;
const STACK_BYTES = 512 * 1024;
const VALUE_LENGTH = LIMITS.valueMb * 2 ** 20;

const wasmModule = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-ng-wasmfile-release-sync/wasm')),
);

export interface Bindings {
  functions: string[];
  call(name: string, args: unknown[]): object;
  /** Ends the script from inside a call, where an exception would be the script's to catch. */
  halt(ending: Ending): never;
}

/** The script shares a realm with the prelude and can bend its report, so only a known shape is passed on. */
function endingOf(report: unknown): Ending {
  const { fault, message, stack, result, state } = Object(report);
  if (fault === 'unsettled' || fault === 'no-run') return { fault };
  if (!fault && state?.constructor !== Array && typeof state === 'object') return { result, state: { ...state } };
  if (/^InternalError: (out of memory|string too long)/.test(message)) return { fault: 'memory' };
  if (/^\w+Error: (Maximum call stack|stack overflow)/.test(message)) return { fault: 'stack' };
  return { fault: 'error', message: String(message), line: Number(/<input>:(\d+)/.exec(stack)?.[1]) || undefined };
}

const [initial, maximum] = [INITIAL_MB * PAGES_PER_MB, LIMITS.memoryMb * PAGES_PER_MB];
/** Wiped after each run: a new one each time would cost more in garbage collection than the run itself. */
const wasmMemory = new WebAssembly.Memory({ initial, maximum });
const pages = (): number => wasmMemory.buffer.byteLength / 2 ** 16;
const grow = wasmMemory.grow.bind(wasmMemory);

/** Runs a script in an instance of its own. Memory never shrinks, so once it `grew` the worker should be ended. */
export async function interpret(script: Script, bindings: Bindings): Promise<{ ending: Ending; grew: boolean }> {
  wasmMemory.grow = (more) => (pages() + more > maximum ? bindings.halt({ fault: 'memory' }) : grow(more));

  // The package's types describe its CommonJS build, whose default export is one level down.
  const variant = newVariant(release as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();

  const read = (json: string): unknown => {
    if (json.length > VALUE_LENGTH) bindings.halt({ fault: 'size' });
    const value = JSON.parse(json);
    return tooDeep(value) ? bindings.halt({ fault: 'stack' }) : value;
  };
  const native = context.newFunction('native', (name, json) => {
    const args = read(context.getString(json));
    return context.newString(JSON.stringify(bindings.call(context.getString(name), Array.isArray(args) ? args : [])));
  });
  const { code, seed, params, event, state } = script;
  const input = context.newString(JSON.stringify({ code, seed, params, event, state, functions: bindings.functions }));

  const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global' }).unwrap();
  const report = context.callFunction(prelude, context.undefined, native, input).unwrap();
  while (runtime.hasPendingJob()) runtime.executePendingJobs();
  const ending = endingOf(read(context.getString(context.callFunction(report, context.undefined).unwrap())));
  const grew = pages() > 2 * initial;
  if (!grew) new Uint8Array(wasmMemory.buffer).fill(0);
  return { ending, grew };
}
