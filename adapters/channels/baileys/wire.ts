import {
  downloadContentFromMessage,
  fetchLatestWaWebVersion,
  makeWASocket,
  type UserFacingSocketConfig,
  type WASocket,
} from '@whiskeysockets/baileys';
import { SECOND } from '../../../domain/core/index.ts';

export type Socket = Pick<
  WASocket,
  'ev' | 'end' | 'sendMessage' | 'sendPresenceUpdate' | 'groupMetadata' | 'signalRepository'
>;

/** Everything of the SDK that reaches WhatsApp. */
export interface Wire {
  open(config: UserFacingSocketConfig): Promise<Socket>;
  media(...which: Parameters<typeof downloadContentFromMessage>): Promise<AsyncIterable<Buffer>>;
}

// libsignal prints whole sessions, private keys included, and has no setting against it.
for (const level of ['info', 'warn', 'error'] as const) {
  const { [level]: print } = globalThis.console;
  globalThis.console[level] = (...parts: unknown[]): void => {
    if (!/[\\/]libsignal[\\/]/.test(new Error().stack ?? '')) print(...parts);
  };
}

export const realWire: Wire = {
  async open(config) {
    // WhatsApp turns away a client that names an old version. If asking fails, this gives the SDK's own.
    const { version } = await fetchLatestWaWebVersion({ signal: AbortSignal.timeout(5 * SECOND) });
    return makeWASocket({ ...config, version });
  },
  media: downloadContentFromMessage,
};
