import type { Feature } from '../core/index.ts';

export { accountsPath, connectChoice, type Holder } from './holders.ts';

/** People's outside accounts. */
export const connections: Feature = {};
