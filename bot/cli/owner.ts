import { type Core, Failure, type Intent, systemClock } from '../../domain/core/index.ts';
import { homeOf } from '../host.ts';
import type { House } from '../main.ts';
import { refusalOf, reportOf } from './output.ts';
import { askService, type Report } from './socket.ts';

/** Only errors are logged, to standard error. */
async function openQuietly(): Promise<House> {
  const [{ openHouse }, { logTo }] = await Promise.all([import('../main.ts'), import('../log.ts')]);
  return openHouse({ environment: process.env, clock: systemClock, log: logTo(process.stderr.fd, 'error') });
}

export async function performAsOwner(core: Core, intent: Intent): Promise<Report> {
  try {
    const person = await core.people.owner();
    return reportOf(await core.gate.operate({ person }, intent), core.translator, person);
  } catch (error) {
    if (!(error instanceof Failure)) core.log.error({ err: error, control: intent.control }, 'command failed');
    return refusalOf(error);
  }
}

/** Performs a control as the owner: in the running service if there is one, so that it takes effect there at once. */
export async function asOwner(control: string, args: Intent['args'] = {}): Promise<Report> {
  const served = await askService(homeOf(process.env), { control, args });
  if (served) return served;
  const house = await openQuietly().catch(async (error: unknown) => {
    // A service that was starting may have taken the folder meanwhile.
    const late = await askService(homeOf(process.env), { control, args });
    if (!late) throw error;
    return late;
  });
  if (!('core' in house)) return house;
  return performAsOwner(house.core, { control, args }).finally(house.close);
}

/** For a command of many steps. With no service running, the house stays open from the first to the last. */
export async function throughout(steps: (perform: typeof asOwner) => Promise<void>): Promise<void> {
  if (await askService(homeOf(process.env), { control: 'help' })) return steps(asOwner);
  const { core, close } = await openQuietly();
  return steps((control, args) => performAsOwner(core, { control, args })).finally(close);
}
