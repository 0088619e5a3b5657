import { action } from '../core/index.ts';
import { justText, ok, pack } from './shapes.ts';

export const discord = {
  send: action({
    name: 'discord.send',
    risk: 'notify',
    summary: 'Post in the connected Discord channel.',
    account: 'discord',
    input: justText,
    output: ok,
  }),
};

export const discordPack = pack('discord', 'post', 'both', discord);
