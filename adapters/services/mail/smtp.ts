import { Readable } from 'node:stream';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import XOAuth2 from 'nodemailer/lib/xoauth2';
import {
  clip,
  type Failure,
  MINUTE,
  OutcomeUnknown,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import { connectionFailure, routeOf, type Sender, turnedDown } from './account.ts';

export interface Parcel {
  to: string[];
  raw: Buffer;
}

/** Signs in, and hands over the parcel if there is one. Returns the recipients that were refused while others were not. */
export async function deliver(sender: Sender, parcel?: Parcel): Promise<string[]> {
  const { name: host, local, socket, auth } = await routeOf(sender, 'smtp');
  const connection = new SMTPConnection({
    ...socket,
    requireTLS: !local,
    connectionTimeout: 30 * SECOND,
    socketTimeout: 2 * MINUTE,
  });
  let left = false;

  function failureOf(error: unknown): Failure {
    const { code, responseCode, response } = Object(error);
    const about = { host, reason: clip(String(response), 200) };
    if (responseCode >= 400 && responseCode < 500) return new RetryLater(t('mail-busy', about));
    if (code === 'EAUTH') return turnedDown(sender, host);
    if (responseCode >= 500 && code !== 'ETLS') return new Refusal(t('mail-refused', about));
    return left ? new OutcomeUnknown(t('fetch-cut', { host })) : connectionFailure(error, host);
  }

  /** The library reads the message only once the server has asked for it. */
  function* once(raw: Buffer): Generator<Buffer> {
    left = true;
    yield raw;
  }

  return new Promise<string[]>((resolve, reject) => {
    const send = (error?: Error | null): void => {
      if (error) reject(error);
      else if (!parcel) resolve([]);
      else {
        const envelope = { from: sender.account.address, to: parcel.to };
        connection.send(envelope, Readable.from(once(parcel.raw)), (fault, info) =>
          fault ? reject(fault) : resolve(info.rejected),
        );
      }
    };
    connection.on('error', reject).on('end', () => setImmediate(reject, new Error('closed')));
    connection.connect((error) => {
      if (error || !connection.allowsAuth) send(error);
      else connection.login(auth.accessToken ? { user: auth.user, oauth2: new XOAuth2(auth) } : auth, send);
    });
  })
    .catch((error: unknown) => Promise.reject(failureOf(error)))
    .finally(() => connection.close());
}
