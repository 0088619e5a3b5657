import { isIP } from 'node:net';
import { z } from 'zod';
import { type Failure, Refusal, RetryLater, t } from '../../../domain/core/index.ts';
import { type Caller, GuardedClient } from '../fetch/index.ts';
import { isLocal } from '../fetch/local.ts';
import { accessToken, forgetToken, personalGrant } from '../google/index.ts';

const GMAIL = { imap: 'imap.gmail.com', smtp: 'smtp.gmail.com' };
const PROVIDERS = [
  { domains: /^(gmail|googlemail)\.com$/, ...GMAIL },
  { domains: /^(icloud|me|mac)\.com$/, imap: 'imap.mail.me.com', smtp: 'smtp.mail.me.com:587' },
  { domains: /^(yahoo|ymail)\.(com?\.)?[a-z]{2,3}$/, imap: 'imap.mail.yahoo.com', smtp: 'smtp.mail.yahoo.com' },
  { domains: /^fastmail\.(com|fm)$/, imap: 'imap.fastmail.com', smtp: 'smtp.fastmail.com' },
  { domains: /^zoho(mail)?\.com$/, imap: 'imap.zoho.com', smtp: 'smtp.zoho.com' },
  { domains: /^gmx\.(de|at|ch|net)$/, imap: 'imap.gmx.net', smtp: 'mail.gmx.net' },
  { domains: /^gmx\.(com|us|co\.uk|fr|es)$/, imap: 'imap.gmx.com', smtp: 'mail.gmx.com' },
  { domains: /^web\.de$/, imap: 'imap.web.de', smtp: 'smtp.web.de:587' },
  { domains: /^posteo\.[a-z]+$/, imap: 'posteo.de', smtp: 'posteo.de' },
  { domains: /^uol\.com\.br$/, imap: 'imap.uol.com.br', smtp: 'smtps.uol.com.br' },
];
/** Microsoft takes no password over IMAP, not even an app password. */
const MICROSOFT = /^(outlook|hotmail|live|msn)\.(com?\.)?[a-z]{2,3}$/;
/** The ports that speak TLS from the first byte. */
const TLS_PORTS = { imap: 993, smtp: 465 };

type Protocol = keyof typeof TLS_PORTS;

const server = z
  .string()
  .trim()
  .refine((text) => !/[\s/@?#]/.test(text) && URL.canParse(`mail://${text}`), 'expected a host, or host:port')
  .optional();

export const mailAccount = z.object({
  address: z.string().trim().pipe(z.email()),
  password: z.string().optional(),
  name: z.string().trim().optional(),
  user: z.string().trim().optional(),
  imap_server: server,
  smtp_server: server,
  refresh_token: z.string().optional(),
});

type MailAccount = z.output<typeof mailAccount>;

/** An account, and who is using it. */
export interface Sender extends Caller {
  account: MailAccount;
}

export const senderOf = (caller: Caller & { account: unknown }): Sender => ({
  ...caller,
  account: mailAccount.parse(caller.account),
});

export const domainOf = ({ address }: MailAccount): string => address.slice(address.lastIndexOf('@') + 1).toLowerCase();

function serverOf(account: MailAccount, protocol: Protocol): { host: string; port: number } {
  const [domain, chosen] = [domainOf(account), account[`${protocol}_server`]];
  if (!chosen && !account.refresh_token && MICROSOFT.test(domain)) throw new Refusal(t('mail-microsoft'));
  const known = account.refresh_token ? GMAIL : PROVIDERS.find(({ domains }) => domains.test(domain));
  // Whoever names only the IMAP server has a provider that the address does not tell.
  const beside = account.imap_server?.replace(/:\d+$/, '').replace(/^imap\./, 'smtp.');
  const { hostname, port } = new URL(`mail://${chosen || known?.[protocol] || beside || `${protocol}.${domain}`}`);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || TLS_PORTS[protocol] };
}

interface Route {
  /** The server as the person knows it. */
  name: string;
  /** TLS may be absent or self-signed, as with a bridge on this machine. */
  local: boolean;
  socket: { host: string; port: number; secure: boolean; servername?: string; tls: { rejectUnauthorized: boolean } };
  auth: { user: string; pass?: string; accessToken?: string };
}

/** Where to connect, once the guard has allowed it, and how to sign in. */
export async function routeOf(sender: Sender, protocol: Protocol): Promise<Route> {
  const { account, core } = sender;
  const { password, refresh_token } = account;
  if (!password && !refresh_token) throw new Refusal(t('mail-no-password'));
  const { host, port } = serverOf(account, protocol);
  const guard = new GuardedClient(sender, { server: `${isIP(host) === 6 ? `[${host}]` : host}:${port}` });
  const address = await guard.address(host, port);
  const local = await isLocal(host);
  const secret = refresh_token
    ? { accessToken: await accessToken(sender, personalGrant(core, 'mail', refresh_token)) }
    : // Google shows an app password in four groups, and people copy the spaces too.
      { pass: host.endsWith('.gmail.com') ? password?.replace(/\s/g, '') : password };
  const tls = { rejectUnauthorized: !local };
  const secure = port === TLS_PORTS[protocol];
  return {
    name: host,
    local,
    socket: { host: address, port, secure, tls, ...(!isIP(host) && { servername: host }) },
    auth: { user: account.user || account.address, ...secret },
  };
}

export function turnedDown({ account, core }: Sender, host: string): Refusal {
  if (!account.refresh_token) return new Refusal(t('mail-bad-password', { host }));
  forgetToken(core, account.refresh_token);
  return new Refusal(t('google-expired', { account: core.accounts.name('mail') }));
}

/** A connection that failed, or ended before anything was changed. */
export function connectionFailure(error: unknown, host: string): Failure {
  const { code, message, tlsFailed } = Object(error);
  const said = `${code} ${message}`;
  if (/time.?out|timed.?out/i.test(said)) return new RetryLater(t('fetch-slow', { host }));
  if (tlsFailed || /ETLS|cert|signature|ERR_SSL/i.test(said)) return new Refusal(t('mail-insecure', { host }));
  return new RetryLater(t('fetch-unreachable', { host }), undefined, { cause: error });
}
