import { once } from 'node:events';
import { MINUTE, RetryLater, t } from '../../../domain/core/index.ts';
import type { PushLink } from '../../../domain/triggers/ports.ts';
import { senderOf } from './account.ts';
import { Mailbox } from './mailbox.ts';
import { listenToGmail, subscriptionOf } from './pubsub.ts';

/** Servers end an IDLE after 29 minutes (RFC 2177), and home routers forget a quiet connection sooner. */
const IDLE_TIME = 9 * MINUTE;

async function idle(link: PushLink): Promise<void> {
  const { core, signal } = link;
  const options = {
    disableAutoIdle: false,
    autoIdleDelay: 1,
    maxIdleTime: IDLE_TIME,
    socketTimeout: IDLE_TIME + MINUTE,
  };
  const mailbox = await Mailbox.connect(senderOf(link), options);
  const { client, host } = mailbox;
  try {
    client.on('exists', () => core.detach(link.wake));
    await client.mailboxOpen('INBOX', { readOnly: true });
    link.report({ state: 'up' });
    await link.wake();
    if (client.usable) await once(client, 'close', { signal });
    // The library never reconnects, so a new client is made when the push is next started.
    throw new RetryLater(t('fetch-cut', { host }));
  } catch (error) {
    if (!signal.aborted) throw mailbox.failureOf(error);
  } finally {
    client.close();
  }
}

/** Through Pub/Sub for a Google sign-in, if the owner has set that up, and otherwise by IMAP IDLE. */
export async function listen(link: PushLink): Promise<void> {
  const { address, refresh_token } = senderOf(link).account;
  const subscription = refresh_token && (await subscriptionOf(link.core));
  return subscription ? listenToGmail(link, { address, refresh_token }, subscription) : idle(link);
}
