/** What a worker thread needs to refuse. The index would load the whole core into each thread. */
export { Refusal } from './failure.ts';
export { clip, t } from './text.ts';
