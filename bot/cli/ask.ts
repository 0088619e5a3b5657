import type { Intent } from '../../domain/core/index.ts';
import { homeOf } from '../paths.ts';
import type { Report } from './report.ts';
import { askService } from './socket.ts';

/** Performs a control as the owner: in the running service if there is one, so that it takes effect there at once. */
export async function asOwner(control: string, args: Intent['args'] = {}): Promise<Report> {
  const served = await askService(homeOf(process.env), { control, args });
  return served ?? (await import('./owner.ts')).performAlone({ control, args });
}
