import type { ChannelKind, Settings } from '../../../domain/core/index.ts';

const open = async (settings: Settings) => new (await import('./channel.ts')).SignalChannel(settings);

/** Signal through signal-cli-rest-api. */
export const signal: ChannelKind = {
  name: 'signal',
  settings: [
    { name: 'SIGNAL_API_URL' },
    { name: 'SIGNAL_NUMBER' },
    { name: 'SIGNAL_MODE', optional: true },
    { name: 'SIGNAL_POLL_SECONDS', optional: true },
  ],
  create: open,
  check: async (settings) => (await open(settings)).check(),
};
