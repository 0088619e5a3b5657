import { z } from 'zod';
import { type Control, control, MODEL_RETRIES, Refusal, type RunKind, runKind, t, toUsd } from '../core/index.ts';
import { engineOf, routineSchema, type Sandbox } from '../script/index.ts';
import { type Compiled, compile } from './compile.ts';
import { traceSchema } from './trace.ts';

const input = z.object({ trace: traceSchema });

/** The `data` of the control's answer. It has a routine if one was accepted. */
export const compileReport = z.object({
  attempts: z.number().default(0),
  checks: z.number().default(0),
  usd: z.number().default(0),
  routine: routineSchema.optional(),
  problems: z.array(z.string()).default([]),
});

export const compileRun = (sandbox: Sandbox): RunKind<typeof input> =>
  runKind({
    kind: 'compiler.compile',
    lane: 'long',
    retries: MODEL_RETRIES,
    input,
    perform: ({ trace }, run) => compile(run, engineOf(sandbox, run.core), { trace }),
  });

/** For the command line: compiles a recorded task, waits for the result, and installs nothing. */
export const compileControl = (kind: RunKind<typeof input>): Control =>
  control({
    name: 'compiler.compile',
    who: 'owner',
    outside: true,
    input,
    async perform(args, { core, scope, person }) {
      const id = await core.runs.enqueue(kind, { scope, input: args });
      const { output, error, cost } = await core.queue.outcome(id as number);
      if (!output) throw new Refusal(error ?? t('chat-stopped'));
      const compiled = output as Compiled;
      const problems =
        'problems' in compiled ? compiled.problems.map((each) => core.translator.translate(each, person)) : [];
      return { lines: [], data: { ...compiled, problems, usd: toUsd(cost) } };
    },
  });
