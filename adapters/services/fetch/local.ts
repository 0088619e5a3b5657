import { isIP } from 'node:net';

/**
 * Whether a host that the guard let through is on the owner's own network, and so may do without TLS. The name alone
 * decides: whoever could forge the look-up of a public name must not get a password in the clear.
 */
export async function isLocal(hostname: string): Promise<boolean> {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (!isIP(host)) return /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/i.test(host);
  const { isPublic } = await import('./address.ts');
  return !isPublic(host);
}
