import { z } from 'zod';
import { oneLine } from '../core/index.ts';

export const ROUTINE_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;

export const LOCALES = [
  'pt-BR',
  'en-US',
  'es-ES',
  'fr-FR',
  'de-DE',
  'it-IT',
  'ja-JP',
  'zh-CN',
  'ko-KR',
  'ru-RU',
] as const;

/** The locale of a routine that is made for someone who reads `language`. */
export const localeFor = (language: string): (typeof LOCALES)[number] =>
  LOCALES.find((locale) => locale.startsWith(language)) ?? 'en-US';

const PARAM_TYPES = [
  'text',
  'number',
  'boolean',
  'date',
  'time',
  'email',
  'select',
  'multiselect',
  'location',
  'destinations',
] as const;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object that keeps the keys it doesn't know, and in which a null field is an absent one. */
const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).filter(([key, field]) => field !== null || !(key in shape)))
        : value,
    z.looseObject(shape),
  );

/** One line of visible text. The joiners that emoji and some scripts need are kept. */
const visibleLine = z
  .string()
  .overwrite((text) => oneLine(text.replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Bidi_Control}\u200b\u2060]/gu, '')));

const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);
const values = byName(z.unknown());

const paramSchema = fields({
  name: z.string(),
  label: visibleLine.default(''),
  type: z.enum(PARAM_TYPES),
  default: z.unknown().optional(),
  options: z.array(z.string()).optional(),
  help: z.string().optional(),
});

const watchSchema = fields({
  capability: z.string(),
  args: z.unknown().optional(),
  key: z.string(),
  every: z.string().optional(),
});

/** The shape alone. `manifestProblems` says whether it makes sense. */
const manifestSchema = fields({
  schedule: z.string().default(''),
  capabilities: list(z.string()),
  judgments: byName(z.string()).default({}),
  writes: byName(z.string()).default({}),
  locale: z.preprocess((locale) => locale || undefined, z.enum(LOCALES).default('pt-BR')),
  params: list(paramSchema),
  watch: watchSchema.optional(),
  webhook: z.boolean().default(false),
  uses: list(z.string()),
});

export const expectationSchema = fields({
  capability: z.string(),
  count: z.int().optional(),
  contains: z.array(z.string()).optional(),
  not_contains: z.array(z.string()).optional(),
});

export const scenarioSchema = fields({
  name: z.string().default(''),
  now: z.string().default(''),
  responses: list(fields({ capability: z.string(), result: z.unknown().default(null) })),
  expect: list(expectationSchema),
  params: values.optional(),
  event: values.optional(),
  judgments: byName(byName(z.number()).nullable()).optional(),
  writes: byName(byName(z.string()).nullable()).optional(),
  state: values.optional(),
  expect_state: values.optional(),
});

export const routineSchema = fields({
  name: visibleLine.regex(/\S/, 'is empty'),
  description: z.string().default(''),
  manifest: manifestSchema,
  code: z.string().regex(/\S/, 'is empty'),
  tests: list(scenarioSchema),
});

export type Param = z.output<typeof paramSchema>;
export type Watch = z.output<typeof watchSchema>;
export type Manifest = z.output<typeof manifestSchema>;
export type Expectation = z.output<typeof expectationSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
export type Routine = z.output<typeof routineSchema>;

export const usesModel = ({ manifest: { judgments, writes } }: Routine): boolean =>
  Object.keys({ ...judgments, ...writes }).length > 0;

/** The parts of `name` or `name:host`. */
export function capabilityOf(entry: string): { name: string; host?: string } {
  const colon = entry.indexOf(':');
  return colon < 0 ? { name: entry } : { name: entry.slice(0, colon), host: entry.slice(colon + 1) };
}
