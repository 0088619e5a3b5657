import type { ChannelKind, Settings } from '../../../domain/core/index.ts';

const open = async (settings: Settings) => {
  const { TelegramChannel } = await import('./channel.ts');
  return new TelegramChannel(settings.get('TELEGRAM_BOT_TOKEN') ?? '', settings.get('TELEGRAM_API_ROOT'));
};

export const telegram: ChannelKind = {
  name: 'telegram',
  settings: [
    { name: 'TELEGRAM_BOT_TOKEN', secret: true },
    { name: 'TELEGRAM_API_ROOT', optional: true },
  ],
  create: open,
  check: async (settings) => (await open(settings)).username(),
};
