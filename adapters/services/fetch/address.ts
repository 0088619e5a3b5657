import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import { Refusal, RetryLater, t } from '../../../domain/core/index.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** How an IPv6-only network reaches IPv4 hosts (RFC 6052). */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Whether an IP address belongs to the open internet. */
export function isPublic(address: string): boolean {
  const ip = ipaddr.parse(address);
  if (ip.kind() === 'ipv4') return ip.range() === 'unicast';
  if (ip.match(NAT64)) return isPublic(ip.toByteArray().slice(12).join('.'));
  return ip.range() === 'unicast' && ip.match(GLOBAL_IPV6);
}

const unbracketed = (hostname: string): string => hostname.replace(/^\[|\]$/g, '');

export const portOf = ({ port, protocol }: { port: string; protocol: string }): number =>
  Number(port) || (protocol === 'https:' ? 443 : 80);

/** An entry is `host` for all its ports, `host:port`, or a URL for the port that it leads to. */
export function isListed(entries: string[], hostname: string, port: number): boolean {
  return entries.some((entry) => {
    const isUrl = entry.includes('://');
    const address = isUrl ? entry : `http://${ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry}`;
    if (!URL.canParse(address)) return false;
    const url = new URL(address);
    const anyPort = !isUrl && !/:\d+(\/|$)/.test(address);
    return unbracketed(url.hostname) === unbracketed(hostname.toLowerCase()) && (anyPort || portOf(url) === port);
  });
}

/** The addresses of a host that may be reached. Connect to these, since a second look-up could answer otherwise. */
export async function addressesOf(
  hostname: string,
  port: number,
  listed: string[],
): Promise<[LookupAddress, ...LookupAddress[]]> {
  const all = await lookup(unbracketed(hostname), { all: true }).catch((cause: unknown) => {
    throw new RetryLater(t('fetch-unreachable', { host: hostname }), undefined, { cause });
  });
  const [first, ...rest] = isListed(listed, hostname, port) ? all : all.filter(({ address }) => isPublic(address));
  if (first) return [first, ...rest];
  const name = ipaddr.IPv6.isValid(hostname) ? `[${hostname}]` : hostname;
  throw new Refusal(t('fetch-private', { host: `${name}:${port}` }));
}
