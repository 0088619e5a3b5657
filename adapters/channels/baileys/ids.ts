import { createHash } from 'node:crypto';

const hex = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length).toUpperCase();

const STEM_LENGTH = 14;
const sealed = (stem: string): string => stem + hex(`retinue ${stem}`, 8);

/**
 * A message id in WhatsApp Web's shape that ends in a checksum. In the account's own chat Retinue's messages look just
 * like the owner's, and this tells them apart before they are sent and after any restart, with no list to lose.
 */
export const messageIdFor = (nonce: string): string => sealed(`3EB0${hex(nonce, STEM_LENGTH - 4)}`);

export const isOurs = (id: string): boolean => id === sealed(id.slice(0, STEM_LENGTH));
