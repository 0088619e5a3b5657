import type { ClientOptions } from 'openai';
import { Agent, fetch } from 'undici';
import { MINUTE } from '../../domain/core/index.ts';

/** A model on a small machine can take longer to answer than Node's own fetch waits. */
export const PATIENT = {
  timeout: 30 * MINUTE,
  fetch,
  fetchOptions: { dispatcher: new Agent({ headersTimeout: 0 }) },
} as unknown as ClientOptions;
