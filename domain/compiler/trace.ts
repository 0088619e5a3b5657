import { z } from 'zod';
import { problemsOf, Refusal, t } from '../core/index.ts';
import { expectationSchema, readJson, type Scenario, scenarioSchema } from '../script/index.ts';

const absent = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional());

export const judgmentsSchema = z.record(z.string(), z.record(z.string(), z.number()));
export const valuesSchema = z.record(z.string(), z.unknown());

/** A task as it was done once. It has no holdout: parsing drops one. */
export const traceSchema = z.object({
  id: z.string().min(1),
  request: z.string().regex(/\S/, 'is empty'),
  now: absent(z.string()),
  calls: z
    .array(
      z.object({
        capability: z.string(),
        args: z.unknown().optional(),
        result: z.unknown().optional(),
        error: absent(z.string()),
      }),
    )
    .min(1),
  judgments: absent(judgmentsSchema),
  questions: absent(z.record(z.string(), z.string())),
  outcome: absent(z.string()),
  expect: z.array(expectationSchema).min(1),
  event: absent(valuesSchema),
  /** The settings and the memory that it was done with, when it does a routine's task again. */
  params: absent(valuesSchema),
  state: absent(valuesSchema),
});

export type Trace = z.output<typeof traceSchema>;

const traceFile = traceSchema.extend({ holdout: absent(scenarioSchema) });

/** The trace in a file, and apart from it the scenario that the compiler must never see. */
export function readTrace(file: string): { trace: Trace; holdout?: Scenario } {
  const { data, error } = traceFile.safeParse(readJson(file));
  if (!data) throw new Refusal(t('compiler-not-a-trace', { file, problems: problemsOf(error) }));
  const { holdout, ...trace } = data;
  return { trace, holdout };
}
