import { readRoutines } from '../../domain/script/index.ts';
import { asOwner } from './ask.ts';
import type { Report } from './report.ts';

/** The files are read here, so a relative path is the caller's and not the service's. */
export const importRoutines = async (path: string, active?: boolean): Promise<Report> =>
  asOwner('routines.import', { files: await readRoutines(path), active });
