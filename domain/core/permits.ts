import type { PermitRow } from '../../db/schema/house.ts';
import { type Facts, siteOf } from './action.ts';
import type { Core } from './core.ts';
import type { Scope } from './scope.ts';

export const hostPermit = (host: string): string => `host ${siteOf(host)}`;

/** One operation of one version of a routine: the same action, host and recipients. */
export function operationPermit({ source, version }: Scope, action: string, facts: Facts): string | undefined {
  const recipients = (facts.recipients ?? []).map((recipient) => recipient.toLowerCase()).sort();
  return version && `${source} ${JSON.stringify([version, action, facts.host, recipients])}`;
}

/** What a permit is for. A host's has no action. */
export function readPermit(permit: string): { source: string; action?: string; host?: string; recipients: string[] } {
  const [, source = '', rest = ''] = /^(\S+) (.*)$/s.exec(permit) ?? [];
  if (source === 'host') return { source, host: rest, recipients: [] };
  const [, action, host, recipients] = JSON.parse(rest);
  return { source, action, host: host ?? undefined, recipients };
}

/** What a person has said yes to for good: hosts, and "always for this routine". */
export class Permits {
  constructor(private readonly core: Core) {}

  async has(personId: number, permit: string | undefined): Promise<boolean> {
    return permit !== undefined && (await this.query().where({ personId, permit }).first()) !== undefined;
  }

  async grant(personId: number, permit: string): Promise<void> {
    await this.query().insert({ personId, permit }).onConflict().ignore();
  }

  query() {
    return this.core.db.table<PermitRow>('permits');
  }
}
