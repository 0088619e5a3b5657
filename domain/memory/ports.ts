import type { Settings } from '../core/index.ts';

/**
 * Port: a vector for each text, in order, from `provider/model`. It fails as a model provider does, and without
 * `tokens` the call is booked at its worst case.
 */
export type Embedder = (
  model: string,
  texts: string[],
  settings: Settings,
  signal: AbortSignal,
) => Promise<{ vectors: number[][]; tokens?: number }>;
