import { sign } from 'node:crypto';
import { z } from 'zod';
import {
  accountKind,
  type Core,
  DAY,
  MINUTE,
  personHolder,
  Refusal,
  SECOND,
  sleepUntil,
  t,
} from '../../../domain/core/index.ts';
import type { PushLink } from '../../../domain/triggers/ports.ts';
import { callGoogle, type Grant, googleUrl, personalGrant, type SignedIn } from '../google/index.ts';

/** Google holds a pull open for about a minute and a half. One that comes back empty at once is not repeated sooner than this. */
const LEAST_PULL = 5 * SECOND;

const named = (kind: string): z.ZodString =>
  z
    .string()
    .trim()
    .regex(new RegExp(`^projects/[\\w.:-]+/${kind}/[\\w.~+-]+$`), `expected projects/…/${kind}/…`);

const schema = z.object({ topic: named('topics'), subscription: named('subscriptions'), key: z.string() });
const keyFile = z.object({ client_email: z.string(), private_key: z.string() });
const pulled = z.object({
  receivedMessages: z
    .array(z.object({ ackId: z.string(), message: z.object({ data: z.string().default('') }) }))
    .default([]),
});

type Subscription = z.output<typeof schema>;

/** A service account signs its own request for a token (RFC 7523). */
const grantOf = (core: Core, { key }: Subscription): Grant => ({
  kind: 'pubsub',
  secret: key,
  form() {
    const encoded = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');
    const iat = Math.floor(core.clock.now() / SECOND);
    const aud = googleUrl(core, 'oauth2.googleapis.com', '/token');
    try {
      const { client_email: iss, private_key } = keyFile.parse(JSON.parse(key.trim()));
      const claims = { iss, aud, iat, exp: iat + 3600, scope: 'https://www.googleapis.com/auth/pubsub' };
      const signed = `${encoded({ alg: 'RS256', typ: 'JWT' })}.${encoded(claims)}`;
      const assertion = `${signed}.${sign('sha256', Buffer.from(signed), private_key).toString('base64url')}`;
      return { grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion };
    } catch {
      throw new Refusal(t('pubsub-bad-key'));
    }
  },
});

function ask(core: Core, from: Subscription, verb: string, json: object, signal?: AbortSignal): Promise<unknown> {
  const url = googleUrl(core, 'pubsub.googleapis.com', `/v1/${from.subscription}:${verb}`);
  return callGoogle({ core, run: signal && { signal } }, grantOf(core, from), url, { json, timeout: 3 * MINUTE });
}

export const pubsubAccount = accountKind({
  kind: 'pubsub',
  schema,
  secrets: ['key'],
  ownerOnly: true,
  async check(subscription, { core }) {
    const answer = await ask(core, subscription, 'testIamPermissions', {
      permissions: ['pubsub.subscriptions.consume'],
    });
    if (!Object(answer).permissions?.length) throw new Refusal(t('pubsub-no-access'));
  },
});

/** The house has one subscription, which is the owner's. */
export async function subscriptionOf(core: Core): Promise<Subscription | undefined> {
  return schema.safeParse(await core.vault.get(personHolder((await core.people.owner()).id), 'pubsub')).data;
}

/** A notice is handed to a single reader, so all who listen share one, which wakes only those whose mailbox it names. */
class Puller {
  static readonly all = new Map<string, Puller>();
  readonly listeners = new Map<PushLink, string>();
  readonly stopper = new AbortController();
  readonly ended: Promise<void>;

  constructor(core: Core, from: Subscription) {
    this.ended = this.#read(core, from, this.stopper.signal);
  }

  async #read(core: Core, from: Subscription, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const asked = core.clock.now();
      const { receivedMessages } = pulled.parse(await ask(core, from, 'pull', { maxMessages: 100 }, signal));
      const mailboxes = receivedMessages.map(({ message }) =>
        /"emailAddress"\s*:\s*"([^"]+)"/.exec(Buffer.from(message.data, 'base64').toString())?.[1]?.toLowerCase(),
      );
      for (const [link, address] of this.listeners) if (mailboxes.includes(address)) await link.wake();
      const ackIds = receivedMessages.map(({ ackId }) => ackId);
      await (ackIds.length > 0
        ? ask(core, from, 'acknowledge', { ackIds }, signal)
        : sleepUntil(core.clock, asked + LEAST_PULL, signal));
    }
  }
}

/** A watch lapses after a week, and Google advises renewing it daily. */
async function keepWatching(link: PushLink, grant: Grant, topicName: string, signal: AbortSignal): Promise<void> {
  const { core } = link;
  const url = googleUrl(core, 'gmail.googleapis.com', '/gmail/v1/users/me/watch');
  const json = { topicName, labelIds: ['INBOX'], labelFilterBehavior: 'INCLUDE' };
  while (!signal.aborted) {
    const { expiration } = Object(await callGoogle({ core, run: { signal } }, grant, url, { json }));
    link.report({ state: 'up', until: Number(expiration) });
    await link.wake();
    await sleepUntil(core.clock, core.clock.now() + DAY, signal);
  }
}

export async function listenToGmail(link: PushLink, account: SignedIn, from: Subscription): Promise<void> {
  const { core } = link;
  const key = JSON.stringify(from);
  const puller = Puller.all.get(key) ?? new Puller(core, from);
  Puller.all.set(key, puller);
  puller.listeners.set(link, account.address.toLowerCase());
  const done = new AbortController();
  const grant = personalGrant(core, 'mail', account.refresh_token);
  try {
    await Promise.race([
      puller.ended,
      keepWatching(link, grant, from.topic, AbortSignal.any([link.signal, done.signal])),
    ]);
  } catch (error) {
    if (!link.signal.aborted) throw error;
  } finally {
    done.abort();
    puller.listeners.delete(link);
    if (puller.listeners.size === 0) {
      Puller.all.delete(key);
      puller.stopper.abort();
    }
  }
}
