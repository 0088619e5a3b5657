import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { DateTime, Info } from 'luxon';
import { type Ending, LIMITS, type Reply, type Script, writeTime } from '../../domain/script/ports.ts';
import { datesIn } from './dates.ts';
import { interpret, wipe } from './interpreter.ts';
import { moneyIn } from './money.ts';
import type { FromWorker, Line } from './protocol.ts';

type Library = Record<string, (...args: unknown[]) => unknown>;

const { port, bell, wasmModule } = workerData as Line;
const post = (message: FromWorker): void => port.postMessage(message);

/** Blocks the thread, which is what makes a call look synchronous to the script. */
function receive<Message>(): Message {
  for (;;) {
    Atomics.store(bell, 0, 0);
    const received = receiveMessageOnPort(port);
    if (received) return received.message;
    Atomics.wait(bell, 0, 0);
  }
}

function halt(ending: Ending): never {
  post({ kind: 'end', ending, spent: true });
  for (;;) receive();
}

/** QuickJS takes the time and the local offset from this thread's Date, so the script's Date follows the run. */
function setClock({ now, zone }: Script): void {
  const local = Info.normalizeZone(zone);
  Date.now = () => now;
  Date.prototype.getTimezoneOffset = function (this: Date) {
    return -local.offset(this.getTime());
  };
}

/** The functions that need nothing from outside. Their time counts as the script's. */
function libraryOf({ now, zone, locale }: Script): Library {
  const under = (group: string, functions: Library): Library =>
    Object.fromEntries(Object.entries(functions).map(([name, each]) => [`${group}.${name}`, each]));
  const start = (): DateTime => DateTime.fromMillis(now, { zone, locale });
  let logged = 0;
  return {
    ...under('dates', datesIn(zone, locale, start)),
    ...under('money', moneyIn(locale)),
    now: () => writeTime(start()),
    log(...parts) {
      if (logged++ < LIMITS.logLines) post({ kind: 'log', line: parts.join(' ').slice(0, LIMITS.logLineLength) });
    },
  };
}

async function perform(script: Script): Promise<void> {
  setClock(script);
  const library = libraryOf(script);
  const call = (name: string, args: unknown[]): object => {
    // QuickJS's own localeCompare goes by code point, which puts Zé before Álvaro.
    if (name === 'collate') return { value: String(args[0]).localeCompare(String(args[1]), script.locale) };
    const own = library[name];
    if (!own) {
      post({ kind: 'call', name, args });
      return receive<Reply>();
    }
    try {
      return { value: own(...args) };
    } catch (error) {
      return { error: `${name}: ${(error as Error).message}`, misuse: true };
    }
  };
  try {
    const { ending, grew } = await interpret(script, {
      wasmModule,
      functions: [...script.functions, ...Object.keys(library)],
      call,
      halt,
    });
    post({ kind: 'end', ending, spent: grew });
    if (!grew) wipe();
  } catch (error) {
    // A RangeError here is this thread's own stack, overrun by recursion that QuickJS doesn't check.
    halt(error instanceof RangeError ? { fault: 'stack' } : { fault: 'error', message: String(error) });
  }
}

post({ kind: 'ready' });
for (;;) await perform(receive<Script>());
