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
