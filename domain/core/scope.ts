import type { Escalation, Rule } from './policy.ts';
import type { Text } from './text.ts';

/** Who acts, and for whom. It is stored with every run and decision. */
export interface Scope {
  personId: number;
  /** What rules match as `source`: `exploration`, `routine:<id>`, `job:<id>`, `member:<id>`, `system`… */
  source: string;
  /** The version of the routine that acts, to which an "always" is bound. */
  version?: string;
  /** Where replies and notices go; the person's usual chat when absent. */
  chatId?: number;
  /** The chat is a group, so nothing private may be read. */
  shared?: boolean;
  /** Set when a company or one of its agents acts, rather than the person's own assistant. */
  companyId?: number;
  memberId?: string;
}

/** Where spending is added up, with its limits in micro-dollars if it has any. */
export interface Purse {
  key: string;
  /** Completes "… is used up", such as "The house's limit". */
  name: Text;
  /** Whose midnight starts its day. */
  zone: string;
  day?: number;
  month?: number;
  /** Its limits are reported but stop nothing. */
  soft?: boolean;
  /** Work that a subscription pays for is booked to it, but left out of its limits. */
  sparesSubscription?: boolean;
}

/** Whose accounts may be used, by their holder in the vault. */
export interface Keyring {
  holder: string;
  /** Per kind of account; everything may be used to act when absent. */
  access?: Record<string, 'read' | 'act'>;
}

export const TIERS = ['house', 'person', 'company', 'department', 'role', 'member'] as const;

/** What one tier contributes to a scope. Features hand these to the core. */
export interface Layer {
  tier: (typeof TIERS)[number];
  context?: string[];
  models?: string[];
  /** Names of the actions within reach. */
  reach?: string[];
  paused?: boolean;
  /** When working hours next begin, if they have not. */
  opensAt?: number;
  purses?: Purse[];
  rules?: Rule[];
  keyrings?: Keyring[];
  escalate?: Escalation;
}

/** The layers of a scope, merged. */
export interface Chain {
  layers: Layer[];
  context: string[];
  /** Undefined when no layer restricts them. */
  models: string[] | undefined;
  reach: string[] | undefined;
  paused: boolean;
  opensAt: number;
  purses: Purse[];
  keyrings: Keyring[];
}

const intersect = (lists: (string[] | undefined)[]): string[] | undefined =>
  lists.reduce((kept, list) => (kept && list ? list.filter((name) => kept.includes(name)) : (kept ?? list)), undefined);

/** The one walk of the chain: context concatenates, models and reach intersect, any pause stops, every purse counts. */
export function merge(unordered: Layer[]): Chain {
  const layers = unordered.toSorted((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));
  return {
    layers,
    context: layers.flatMap((layer) => layer.context ?? []),
    models: intersect(layers.map((layer) => layer.models)),
    reach: intersect(layers.map((layer) => layer.reach)),
    paused: layers.some((layer) => layer.paused),
    opensAt: Math.max(0, ...layers.map((layer) => layer.opensAt ?? 0)),
    purses: layers.flatMap((layer) => layer.purses ?? []),
    keyrings: layers.toReversed().flatMap((layer) => layer.keyrings ?? []),
  };
}
