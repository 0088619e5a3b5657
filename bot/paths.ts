import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Environment = Record<string, string | undefined>;

export const homeOf = (environment: Environment): string =>
  resolve(environment.RETINUE_HOME || join(homedir(), '.retinue'));

/** A file that ships with the program. This module is one folder deep both as source and in the bundle. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
