import type { ChannelKind, Settings } from '../../../domain/core/index.ts';

const open = async (settings: Settings) => new (await import('./channel.ts')).CloudChannel(settings);

/** WhatsApp through Meta's Cloud API. */
export const whatsapp: ChannelKind = {
  name: 'whatsapp',
  settings: [
    { name: 'WHATSAPP_TOKEN', secret: true },
    { name: 'WHATSAPP_PHONE_ID' },
    { name: 'WHATSAPP_APP_SECRET', secret: true },
    { name: 'WHATSAPP_VERIFY_TOKEN', secret: true },
    { name: 'WHATSAPP_TEMPLATE', optional: true },
    { name: 'WHATSAPP_TEMPLATE_LANGUAGE', optional: true },
    { name: 'WHATSAPP_API_ROOT', optional: true },
  ],
  create: open,
  check: async (settings) => (await open(settings)).number(),
};
