import { type ChannelKind, Refusal, type Settings, t } from '../../../domain/core/index.ts';
import type { Wire } from './wire.ts';

const SWITCH = 'BAILEYS_ENABLED';

function requireYes(settings: Settings): void {
  if (!/^(y|yes|sim|s[ií]|on|true|1)$/i.test(settings.get(SWITCH) ?? '')) throw new Refusal(t('baileys-off'));
}

/** WhatsApp as a linked device. `wire` stands in for WhatsApp's own servers, whose certificate the SDK checks. */
export const baileys = (wire?: Wire): ChannelKind => ({
  name: 'baileys',
  settings: [{ name: SWITCH }],
  async create(settings) {
    requireYes(settings);
    const { BaileysChannel } = await import('./channel.ts');
    return new BaileysChannel(wire ?? (await import('./wire.ts')).realWire);
  },
  async check(settings) {
    requireYes(settings);
    return 'WhatsApp';
  },
});
