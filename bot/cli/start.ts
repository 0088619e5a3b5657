import { join } from 'node:path';
import { destination, pino } from 'pino';
import { housePurse, type Intent, SECOND, systemClock } from '../../domain/core/index.ts';
import type { SetupState } from '../../domain/setup/index.ts';
import { homeOf } from '../host.ts';
import { chatInTerminal, openHouse } from '../main.ts';
import { performAsOwner } from './owner.ts';
import { type Report, serveCommands } from './socket.ts';

/** After this long, stopping is given up on. That loses nothing, as no crash does. */
const STOP_WAIT = 10 * SECOND;

/** Runs the service until it is told to stop. On a terminal, the screen is the chat and the log goes to a file. */
export async function start(): Promise<void> {
  const { env: environment, stdin: input, stdout: output } = process;
  const interactive = input.isTTY && output.isTTY;
  const log = pino(
    { base: null },
    destination({ dest: interactive ? join(homeOf(environment), 'retinue.log') : 1, mkdir: true }),
  );
  const { core, close } = await openHouse({ environment, clock: systemClock, log });
  // A limit that cannot be read stops the start, rather than every message after it.
  housePurse(core);

  const perform = (control: string, args?: Intent['args']): Promise<Report> => performAsOwner(core, { control, args });
  if (interactive && !((await perform('setup.state')).data as SetupState).done) {
    await (await import('./setup.ts')).setUp(perform).catch(async (error: unknown) => {
      await close();
      throw error;
    });
  }

  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));

  const stopServing = await serveCommands(core.home, (intent) => performAsOwner(core, intent));
  await core.start();
  if (interactive) await chatInTerminal(core, { input, output, left: stop });
  log.info({}, 'started');

  await stopped;
  setTimeout(() => process.exit(), STOP_WAIT);
  stopServing();
  await close();
  log.info({}, 'stopped');
  process.exit();
}
