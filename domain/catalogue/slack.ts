import { action } from '../core/index.ts';
import { args, boolean, count, flag, justText, listOf, maybeText, ok, pack, string } from './shapes.ts';

export const slack = {
  send: action({
    name: 'slack.send',
    risk: 'notify',
    summary: 'Post in the connected Slack channel.',
    account: 'slack',
    input: justText,
    output: ok,
  }),
  messages: action({
    name: 'slack.messages',
    risk: 'read',
    summary: 'Recent messages of a channel, newest first; `mentions` keeps those that mention you.',
    account: 'slack',
    input: args({ channel: maybeText, mentions: flag, max: count(20, 200) }, 'channel'),
    output: listOf({ id: string, channel: string, user: string, text: string, time: string, mention: boolean }),
  }),
};

export const slackPack = pack('slack', 'read, post', 'both', slack);
