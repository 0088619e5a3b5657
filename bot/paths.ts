import { fileURLToPath } from 'node:url';

/** A file that ships with the program. This module is one folder deep both as source and in the bundle. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
