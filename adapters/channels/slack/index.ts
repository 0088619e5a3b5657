import type { ChannelKind, Settings } from '../../../domain/core/index.ts';

const open = async (settings: Settings) => {
  const { SlackChannel } = await import('./channel.ts');
  return new SlackChannel({
    botToken: settings.get('SLACK_BOT_TOKEN') ?? '',
    appToken: settings.get('SLACK_APP_TOKEN') ?? '',
    root: settings.get('SLACK_API_ROOT') || 'https://slack.com/api/',
  });
};

export const slack: ChannelKind = {
  name: 'slack',
  settings: [
    { name: 'SLACK_BOT_TOKEN', secret: true },
    { name: 'SLACK_APP_TOKEN', secret: true },
    { name: 'SLACK_API_ROOT', optional: true },
  ],
  create: open,
  check: async (settings) => (await open(settings)).check(),
};
