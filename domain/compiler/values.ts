import { fold } from '../core/index.ts';
import { isObject } from '../script/index.ts';

/** A string or a number somewhere in JSON. */
export interface Leaf {
  value: string | number;
  /** The field that holds it, or that holds its list. */
  field: string;
  /** The field that holds its object. */
  parent: string;
  /** It is an element of a list, such as a label or a table's cell, rather than a named field. */
  bare: boolean;
}

export function leavesOf(value: unknown, field = '', parent = '', bare = false): Leaf[] {
  if (typeof value === 'string' || typeof value === 'number') return [{ value, field, parent, bare }];
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, field, parent, true));
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, key, field)) : [];
}

export type Change = (value: string | number, field: string) => string | number;

/** A copy with every leaf changed. Keys change only if they are in `renamed`: a service may key its items by id. */
export function mapLeaves(value: unknown, change: Change, renamed = new Map<string, string>(), field = ''): unknown {
  if (typeof value === 'string' || typeof value === 'number') return change(value, field);
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, renamed, field));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [renamed.get(key) ?? key, mapLeaves(inner, change, renamed, key)]),
  );
}

/** Only in scripts that put spaces between words. */
const inWord = (character: string): boolean => /[\p{Script=Latin}\p{Script=Cyrillic}\p{N}]/u.test(character);

/** `text` in the pieces between the places where `part` stands whole, and not inside a longer word or number. */
function around(text: string, part: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, Math.max(at + 1, from))) {
    const end = at + part.length;
    if (inWord(part.charAt(0)) && inWord(text.charAt(at - 1))) continue;
    if (inWord(part.slice(-1)) && inWord(text.charAt(end))) continue;
    pieces.push(text.slice(from, at));
    from = end;
  }
  return [...pieces, text.slice(from)];
}

export const swap = (text: string, part: string, other: string): string => around(text, part).join(other);

export const shows = (text: string, part: string): boolean => around(text, part).length > 1;

/** Like `shows`, whatever the case and accents, where `folded` has been through `fold`. */
export const mentions = (folded: string, part: string): boolean => shows(folded, fold(part));

/** A word of a service's own vocabulary, such as `in_transit`, `UNREAD` or `light.hall_2`, which code may name. */
export const isToken = (text: string): boolean =>
  /^([a-z]+([A-Z][a-z]+)*(-[a-z]+)*|[A-Z]+|[a-z]+([_.][a-z\d]+)+|[A-Z]+(_[A-Z\d]+)+)$/.test(text) &&
  !/\d{3}/.test(text);

export const isMoment = (text: string): boolean => /^(\d{4}-\d\d-\d\d|\d\d?:\d\d)[\dTZ:.+ -]*$/.test(text);

/** Fields that say which item this is. */
export const ID_FIELD = /^(id|guid|uid|number|link|url)$/i;
export const NAME_FIELD = /(^|_)(id|name|title|subject|content)$|[a-z](Id|Name|Title)$/;

export const distinct = <T>(items: T[]): T[] => [...new Set(items)];
