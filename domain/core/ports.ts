/** What a worker thread or a short command needs. The index would load the whole core into each. */
export { Refusal } from './failure.ts';
export { clip, oneLine, t, toUsd } from './text.ts';
