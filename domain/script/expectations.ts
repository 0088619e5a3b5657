import { clip, oneLine, type Phrase, t, when } from '../core/index.ts';
import { capabilityOf, type Expectation } from './format.ts';
import type { Values } from './ports.ts';
import { flatten } from './responses.ts';
import { readTime } from './time.ts';

export interface RecordedCall {
  capability: string;
  args: unknown;
}

const NOTICES = ['telegram.send', 'whatsapp.send'];
const shown = (text: string): string => clip(oneLine(text), 300);

/** The name under which calls are counted: the ways of telling one's own person are one. */
export function countedAs(capability: string): string {
  const { name } = capabilityOf(capability);
  return NOTICES.includes(name) ? 'notify.send' : name;
}

export function callProblems(expectation: Expectation, calls: RecordedCall[]): Phrase[] {
  const { capability: name, count, contains = [], not_contains: lacks = [] } = expectation;
  const matching = calls.filter(({ capability }) => countedAs(capability) === countedAs(name));
  const actual = matching.length;
  const miscounted = when(
    count !== undefined && count !== actual,
    t('script-expected-count', { name, expected: count ?? 0, actual }),
  );
  if (actual === 0 && miscounted.length > 0) return miscounted;
  const sent = flatten(matching.map(({ args }) => args));
  const has = (text: string): boolean => sent.toLowerCase().includes(text.toLowerCase());
  const missing = actual === 0 ? 'script-expected-call' : 'script-expected-text';
  return [
    ...miscounted,
    ...contains.filter((text) => !has(text)).map((text) => t(missing, { name, text, sent: shown(sent) })),
    ...lacks.filter(has).map((text) => t('script-unexpected-text', { name, text })),
  ];
}

function same(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== 'object' || typeof actual !== 'object' || !expected || !actual) {
    return expected === actual || Number(readTime(expected)) === Number(readTime(actual));
  }
  const entries = Object.entries(expected);
  return (
    Array.isArray(expected) === Array.isArray(actual) &&
    entries.length === Object.keys(actual).length &&
    entries.every(([key, value]) => same(value, (actual as Values)[key]))
  );
}

export const stateProblems = (expected: Values, state: Values): Phrase[] =>
  Object.entries(expected).flatMap(([key, value]) => {
    const actual = Object.hasOwn(state, key) ? state[key] : null;
    const args = { key, expected: shown(JSON.stringify(value)), actual: shown(JSON.stringify(actual)) };
    return when(!same(value, actual), t('script-expected-state', args));
  });
