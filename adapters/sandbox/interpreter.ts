import release from '@jitl/quickjs-ng-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { type Ending, LIMITS, type Script, tooDeep } from '../../domain/script/ports.ts';
import { PRELUDE } from './prelude.ts';
import { Memory } from './wasm.ts';

const PAGES_PER_MB = 16;
/** The least that this build of QuickJS starts with. */
const INITIAL_MB = 16;
const STACK_BYTES = 512 * 1024;
const VALUE_LENGTH = LIMITS.valueMb * 2 ** 20;

export interface Bindings {
  wasmModule: object;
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
/** Wiped between runs: a new one each time would cost more in garbage collection than the run itself. */
const wasmMemory = new Memory({ initial, maximum });
const pages = (): number => wasmMemory.buffer.byteLength / 2 ** 16;
const grow = wasmMemory.grow.bind(wasmMemory);

export const wipe = (): void => void new Uint8Array(wasmMemory.buffer).fill(0);

/** Runs a script in an instance of its own. Memory never shrinks, so once it `grew` the worker should be ended. */
export async function interpret(script: Script, bindings: Bindings): Promise<{ ending: Ending; grew: boolean }> {
  wasmMemory.grow = (more) => (pages() + more > maximum ? bindings.halt({ fault: 'memory' }) : grow(more));

  // The package's types describe its CommonJS build, whose default export is one level down.
  const variant = newVariant(release as unknown as QuickJSSyncVariant, { wasmModule: bindings.wasmModule, wasmMemory });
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
  return { ending, grew: pages() > 2 * initial };
}
