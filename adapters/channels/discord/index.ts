import type { ChannelKind, Settings } from '../../../domain/core/index.ts';

const open = async (settings: Settings) => {
  const { DiscordChannel } = await import('./channel.ts');
  return new DiscordChannel(settings.get('DISCORD_BOT_TOKEN') ?? '', settings.get('DISCORD_API_ROOT'));
};

export const discord: ChannelKind = {
  name: 'discord',
  settings: [
    { name: 'DISCORD_BOT_TOKEN', secret: true },
    { name: 'DISCORD_API_ROOT', optional: true },
  ],
  create: open,
  check: async (settings) => (await open(settings)).check(),
};
