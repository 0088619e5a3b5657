import { browser } from '../../../domain/catalogue/index.ts';
import { type Action, type Call, hostPermit } from '../../../domain/core/index.ts';

/** Who is browsing, and the address for which the gate let them through. */
export interface Visit extends Pick<Call, 'core' | 'scope'> {
  action: Action;
  url: URL;
}

export const visitTo = (url: string, action: Action, { core, scope }: Pick<Call, 'core' | 'scope'>): Visit => ({
  core,
  scope,
  action,
  url: new URL(url),
});

/**
 * Whether a page may reach `url`. Its host must be the one that passed the gate, or one that the person allowed and
 * that no rule asks about. A rule that forbids it comes before both.
 */
export async function mayReach({ core, scope, action, url: opened }: Visit, url: URL): Promise<boolean> {
  const permit = hostPermit(url.host);
  const admitted = permit === hostPermit(opened.host);
  if (!admitted && !(await core.permits.has(scope.personId, permit))) return false;
  const chain = await core.chain(scope);
  for (const asked of new Set([action, browser.open])) {
    const { verdict, rule } = await core.gate.ruling(scope, chain, asked, { url: url.href });
    const aboutHost = Boolean(rule?.when.hosts?.length);
    if (verdict === 'block' && (asked === action || aboutHost)) return false;
    if (verdict === 'ask' && aboutHost && !admitted) return false;
  }
  return true;
}
