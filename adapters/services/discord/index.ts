import { z } from 'zod';
import { discord } from '../../../domain/catalogue/index.ts';
import {
  accountKind,
  explain,
  Failure,
  type Feature,
  handler,
  OutcomeUnknown,
  Refusal,
  t,
} from '../../../domain/core/index.ts';
import { escaped } from '../../channels/discord/escape.ts';
import { piecesOf } from '../pieces.ts';
import { type Client, expired, Rest, serverAddress } from '../rest/index.ts';

const LONGEST_MESSAGE = 2000;
/** A webhook takes five messages at once. */
const MOST_MESSAGES = 5;
const SUPPRESS_EMBEDS = 4;

const schema = z.object({ webhook: serverAddress });

function api(client: Client): Rest {
  const root = schema.parse(client.account).webhook.replace(/\/+$/, '');
  const name = t('account-discord');
  const failure = (status: number): Failure | undefined => (status === 404 ? expired(name) : undefined);
  return new Rest(client, { name, root, secret: root.split('/').at(-1), failure });
}

export const discordServices: Feature = {
  accounts: [
    accountKind({
      kind: 'discord',
      schema,
      secrets: ['webhook'],
      check: async (account, caller) => void (await api({ ...caller, account }).ask('', z.object({ id: z.string() }))),
    }),
  ],
  handlers: [
    handler(discord.send, {
      async perform({ text }, call) {
        const parts = piecesOf(escaped(text), LONGEST_MESSAGE).filter((part) => part.trim());
        if (parts.length > MOST_MESSAGES) throw new Refusal(t('discord-too-long', { most: MOST_MESSAGES }));
        for (const [sent, content] of parts.entries()) {
          const json = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
          // Without `wait`, Discord says yes to a message that it then drops.
          await api(call)
            .ask('', z.unknown(), { query: { wait: true }, json })
            .catch((error: unknown) => {
              if (sent === 0 || !(error instanceof Failure) || error instanceof OutcomeUnknown) throw error;
              // Trying again would repeat the parts that arrived.
              throw new Refusal(t('discord-partly', { sent, parts: parts.length, reason: explain(error) }));
            });
        }
        return { ok: true };
      },
    }),
  ],
};
