import { type Core, Failure, type Intent, systemClock } from '../../domain/core/index.ts';
import type { House } from '../main.ts';
import { homeOf } from '../paths.ts';
import { refusalOf, reportOf } from './output.ts';
import type { Report } from './report.ts';
import { askService } from './socket.ts';

/** Only errors are logged, to standard error. */
export async function openQuietly(): Promise<House> {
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

/** With no service running, it opens the house for this one control. */
export async function performAlone(intent: Intent): Promise<Report> {
  const house = await openQuietly().catch(async (error: unknown) => {
    // A service that was starting may have taken the folder meanwhile.
    const late = await askService(homeOf(process.env), intent);
    if (!late) throw error;
    return late;
  });
  return 'core' in house ? performAsOwner(house.core, intent).finally(house.close) : house;
}
