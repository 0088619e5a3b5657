/** The keys that the format has at each place in a file. */
import { z } from 'zod';

type Schema = z.core.$ZodType | undefined;

const bare = (schema: Schema): Schema =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault
    ? bare(schema.unwrap())
    : schema;

function shapeOf(schema: Schema): z.ZodRawShape {
  const inner = bare(schema);
  return inner instanceof z.ZodObject ? inner.shape : {};
}

export const keysOf = (schema: Schema): string[] => Object.keys(shapeOf(schema));

export function schemaUnder(schema: Schema, key: PropertyKey): Schema {
  const inner = bare(schema);
  if (inner instanceof z.ZodArray) return inner.element;
  return keysOf(schema).includes(String(key)) ? shapeOf(schema)[String(key)] : undefined;
}

const stem = (key: string): string => key.toLowerCase().replace(/[\s_-]|s$/g, '');

/** The key that was surely meant by `Rules`, `reports-to` or `budgets`. */
export const keyMeant = (schema: Schema, written: string): string | undefined =>
  keysOf(schema).find((key) => stem(key) === stem(written));

/**
 * For where a misspelt key would lift a limit or widen what an agent may do alone. An unknown key is kept, unless it
 * begins like a known one that is missing, as `monthly_usd` does.
 */
export const withoutSlips = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$loose> =>
  z.looseObject(shape).superRefine((given, context) => {
    const missing = Object.keys(shape).filter((key) => !Object.hasOwn(given, key));
    const isSlip = (key: string): boolean => missing.some((known) => known.startsWith(stem(key).slice(0, 2)));
    const keys = Object.keys(given).filter((key) => !Object.hasOwn(shape, key) && isSlip(key));
    if (keys.length > 0) context.addIssue({ code: 'unrecognized_keys', keys, input: given });
  });
