import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { z } from 'zod';
import { type Core, housePurse, type Intent, type Log, SECOND, systemClock } from '../../domain/core/index.ts';
import { LOG } from '../../domain/folder/index.ts';
import type { SetupState } from '../../domain/setup/index.ts';
import { logTo, muteConsole } from '../log.ts';
import { chatInTerminal, openHouse } from '../main.ts';
import { homeOf } from '../paths.ts';
import { performAsOwner } from './owner.ts';
import type { Report } from './report.ts';
import { serveCommands } from './socket.ts';

/** How long work under way may take to finish. What has not is cut short, and resumes at the next start. */
const GRACE = 5 * SECOND;
/** After this long, stopping is given up on. That loses nothing, as no crash does. Docker kills at ten seconds. */
const STOP_WAIT = 9 * SECOND;

const intent = z.object({ control: z.string(), args: z.record(z.string(), z.unknown()).optional() });
/** How far the heap may grow between collections. Where memory is plentiful, V8 would let it reach four times its use. */
const HEAP_GROWTH_PERCENT = 50;

function catchStrays(log: Log): void {
  muteConsole(log);
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  process.on('uncaughtException', (error) => {
    log.error({ err: error }, 'crashed');
    process.exit(1);
  });
}

/** Serves until a signal comes or the terminal's chat is left, and then until the work under way is done. */
async function serve(core: Core, interactive: boolean): Promise<void> {
  // A limit that cannot be read stops the start, rather than every message after it.
  housePurse(core);
  const perform = (control: string, args?: Intent['args']): Promise<Report> => performAsOwner(core, { control, args });
  if (interactive && !((await perform('setup.state')).data as SetupState).done)
    await (await import('./setup.ts')).setUp(perform);

  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  catchStrays(core.log);

  const stopServing = await serveCommands(core.home, (request) => performAsOwner(core, intent.parse(request)));
  try {
    await core.start();
    if (interactive) await chatInTerminal(core, { input: process.stdin, output: process.stdout, left: stop });
    core.log.info({}, 'started');
    await stopped;
  } finally {
    stopServing();
  }
  core.log.info({}, 'stopping');
  setTimeout(() => process.exit(), STOP_WAIT);
  core.queue.pause();
  await Promise.race([core.idle(), wait(GRACE)]);
}

/** Runs the service until it is told to stop. On a terminal, the screen is the chat and the log goes to a file. */
export async function start({ logFile = false }): Promise<void> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const { env: environment, stdin, stdout } = process;
  const interactive = stdin.isTTY && stdout.isTTY;
  const log = logTo(interactive || logFile ? join(homeOf(environment), LOG) : 1);
  const { core, close } = await openHouse({ environment, clock: systemClock, log });
  await serve(core, interactive).finally(close);
  log.info({}, 'stopped');
  process.exit();
}
