import { Refusal, t } from '../core/index.ts';
import { same } from './fields.ts';
import type { State } from './resource.ts';

const isState = (value: unknown): value is State =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const valueAt = (state: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => (isState(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), state);

/** A copy of `state` with `value` at a dotted path. Null removes what was there. */
export function withValue(state: unknown, path: string, value: unknown): State {
  const [key = '', ...rest] = path.split('.');
  if (key === '__proto__') throw new Refusal(t('patch-unknown-field', { name: key }));
  const copy = { ...(isState(state) ? state : {}) };
  const inner = rest.length > 0 ? withValue(copy[key], rest.join('.'), value) : value;
  if (inner === null || inner === undefined) delete copy[key];
  else copy[key] = inner;
  return copy;
}

/** Nested objects as dotted paths, going no deeper than the paths in `whole`, whose values are set in one piece. */
export function flatten(state: State, whole: string[], prefix = ''): [string, unknown][] {
  return Object.entries(state).flatMap(([key, value]): [string, unknown][] => {
    const path = prefix + key;
    return isState(value) && !whole.includes(path) ? flatten(value, whole, `${path}.`) : [[path, value]];
  });
}

export function changedPaths(before: State | null, after: State | null, whole: string[]): string[] {
  const paths = [after, before].flatMap((state) => flatten(state ?? {}, whole).map(([path]) => path));
  return [...new Set(paths)].filter((path) => !same(valueAt(before, path), valueAt(after, path)));
}
