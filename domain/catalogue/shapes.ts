// The parts that schemas share. Inputs take what scripts really pass, while a model sees only the plain form.
import { z } from 'zod';
import type { Action, Facts, Pack } from '../core/index.ts';

const numeric = (value: unknown): unknown => (typeof value === 'string' && value.trim() ? Number(value) : value);
const textual = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
const listed = (value: unknown): unknown[] => (value ? [value].flat() : []);

export const string = z.string();
export const strings = z.array(string);
export const nullableString = string.nullable();
export const number = z.number();
export const boolean = z.boolean();
/** An id in a result. */
export const key = z.union([string, number]);
export const ok = z.object({ ok: boolean });

/** Words or an id, which may come as a number. */
export const text = z.preprocess(textual, string.regex(/\S/, 'expected some text'));
export const maybeText = z.preprocess(textual, string).optional();
export const textUpTo = (most: number): z.ZodType<string> => string.min(1).max(most);
/** A list, or its only item. */
export const texts = z.preprocess(listed, z.array(text).min(1));
export const maybeTexts = z.preprocess(listed, z.array(text)).optional();
export const amount = z.preprocess(numeric, number.nonnegative());
export const whole = z.preprocess(numeric, z.int().nonnegative());
const maybeWhole = whole.optional();
export const flag = boolean.optional();
export const url = z.url({ protocol: /^https?$/, error: 'expected an address that starts with https://' });

/** How many are wanted: `usual` when absent or 0, and never more than `most`. */
export const count = (usual: number, most: number): z.ZodType<number> =>
  maybeWhole.transform((wanted) => Math.min(wanted || usual, most));

/** An action's arguments. A null counts as absent, and a bare string stands for the field named `bare`. */
export const args = <Shape extends z.ZodRawShape>(
  shape: Shape,
  bare?: keyof Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((value) => {
    if (bare && typeof value !== 'object') return { [bare]: value };
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
  }, z.object(shape));

export const noArgs = args({});
export const justId = args({ id: text }, 'id');
export const justText = args({ text }, 'text');

export const listOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodArray<z.ZodObject<Shape>> =>
  z.array(z.object(shape));

/** Whoever or whatever `targets` name. They are unchecked, since the simulator passes anything. */
export const aimedAt = (...targets: unknown[]): Facts => ({
  recipients: targets
    .flat()
    .map(textual)
    .filter((target) => typeof target === 'string'),
});

export const pack = (
  name: string,
  summary: string,
  audience: Pack['audience'],
  ...groups: Record<string, Action>[]
): Pack => ({ name, summary, audience, actions: groups.flatMap((group) => Object.values(group)) });
