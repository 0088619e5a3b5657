import type { MessagePort } from 'node:worker_threads';
import type { Ending } from '../../domain/script/ports.ts';

/** The worker sleeps on `bell` until it is rung, then takes a script or a reply from `port`. */
export interface Line {
  port: MessagePort;
  bell: Int32Array;
  wasmModule: object;
}

export type FromWorker =
  | { kind: 'ready' }
  | { kind: 'log'; line: string }
  | { kind: 'call'; name: string; args: unknown[] }
  /** A `spent` worker is fit for no other script. */
  | { kind: 'end'; ending: Ending; spent: boolean };
