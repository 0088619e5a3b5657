import { appendFileSync, renameSync, statSync } from 'node:fs';
import { type DestinationStream, destination, pino } from 'pino';
import { Failure, type Log } from '../domain/core/index.ts';

/** The log file is set aside at this size, in place of the one set aside before. */
const FILE_BYTES = 5 * 2 ** 20;
const MOST_CAUSES = 3;
/** Where a stack frame points, without the function's name, which can be made from data. */
const FRAME = /^\s+at (?:.* \()?(?:async )?((?:file:\/\/|node:)?[^\s()]+:\d+:\d+)\)?$/gm;
const CODE = /^[A-Z][A-Z\d_]{1,40}$/;

/**
 * What is logged of an error: its class, code, HTTP status and place. Its message and its other fields are not, since
 * parsers quote their input in them, and SDKs their request with its token.
 */
function outline(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status, message, stack = '', cause } = error as Error & { code?: unknown; status?: unknown };
  const frames = String(stack).replace(message, '').matchAll(FRAME);
  return {
    type: error.constructor.name,
    reason: error instanceof Failure ? error.text.key : undefined,
    code: typeof code === 'string' && CODE.test(code) ? code : undefined,
    status: typeof status === 'number' ? status : undefined,
    at: [...frames].map(([, place]) => place),
    cause: cause && depth < MOST_CAUSES ? outline(cause, depth + 1) : undefined,
  };
}

/** A line that the disk will not take is dropped: a full disk must not stop the service. */
const rotating = (file: string): DestinationStream => ({
  write(line) {
    try {
      appendFileSync(file, line, { mode: 0o600 });
      if (statSync(file).size >= FILE_BYTES) renameSync(file, `${file}.1`);
    } catch {}
  },
});

/** One JSON object a line, to a file or a file descriptor. */
export function logTo(where: string | number, level: keyof Log = 'info'): Log {
  const stream =
    typeof where === 'string'
      ? rotating(where)
      : destination({ dest: where, maxLength: 2 ** 20 }).on('error', () => {});
  return pino({ base: null, level, serializers: { err: outline } }, stream);
}

/** Libraries print what they please, keys and messages included. From now on, only that one complained is logged. */
export function muteConsole(log: Log): void {
  for (const level of ['log', 'info', 'debug', 'dir', 'trace'] as const) console[level] = () => {};
  for (const level of ['warn', 'error'] as const)
    console[level] = () => log.warn({ err: new Error() }, 'a library complained');
}
