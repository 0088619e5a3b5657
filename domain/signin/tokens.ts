import { createHash, randomBytes } from 'node:crypto';

/** Hexadecimal, so that no chat app takes part of a link for markup. */
export const newToken = (): string => randomBytes(24).toString('hex');

/** Only this is stored, so a copy of the table signs nobody in. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');
