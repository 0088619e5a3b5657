import { z } from 'zod';
import { clip, Refusal, t } from '../core/index.ts';
import type { Param } from './format.ts';
import type { Values } from './ports.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const typedNumber = z
  .string()
  .transform((text) => text.trim().replace(',', '.'))
  .refine((text) => DECIMAL.test(text))
  .transform(Number)
  .pipe(z.number());

const optionalText = z.preprocess((text) => text ?? undefined, z.string().optional());

const KINDS: Record<Param['type'], z.ZodType> = {
  text: z.union([z.string(), z.number().transform(String)]),
  number: z.union([z.number(), typedNumber]),
  boolean: z.boolean(),
  date: z.string().trim().pipe(z.iso.date()),
  time: z
    .string()
    .trim()
    .regex(/^([01]?\d|2[0-3]):[0-5]\d$/)
    .transform((time) => time.padStart(5, '0')),
  email: z
    .string()
    .trim()
    .regex(/^[^\s@<>,;]+@[^\s@<>,;]+$/),
  select: z.string(),
  multiselect: z.array(z.string()),
  location: z.object({
    name: z.string().default(''),
    latitude: z.number().min(-90).max(90),
    longitude: z.number().min(-180).max(180),
    timezone: optionalText,
    country: optionalText,
  }),
  destinations: z.array(z.string()),
};

/** The value as the code will see it. Refuses one that doesn't fit the type. */
export function paramValue(param: Param, given: unknown): unknown {
  const { type, options = [] } = param;
  const name = param.label || param.name;
  const value = given ?? param.default;
  if (value === undefined) throw new Refusal(t('script-param-missing', { name }));
  // An empty default makes a setting of any type optional.
  if (value === '' && param.default === '' && !KINDS[type].safeParse([]).success) return value;
  const { success, data } = KINDS[type].safeParse(value);
  const offered = !type.endsWith('select') || [data].flat().every((option) => options.includes(option as string));
  if (success && offered) return data;
  const shown = clip(typeof value === 'string' ? value : JSON.stringify(value), 80);
  throw new Refusal(t('script-param-invalid', { name, type, value: shown, options: options.join(', ') }));
}

/** Every declared param with its value or its default. Refuses a value for an undeclared one. */
export function resolveParams(params: Param[], given: Values = {}): Values {
  const values = new Map(Object.entries(given));
  const stray = [...values.keys()].find((name) => !params.some((param) => param.name === name));
  if (stray !== undefined) throw new Refusal(t('script-param-undeclared', { name: stray }));
  return Object.fromEntries(params.map((param) => [param.name, paramValue(param, values.get(param.name))]));
}
