import {
  explain,
  Failure,
  MACHINE,
  type Reader,
  systemClock,
  type Text,
  type Translator,
  type View,
} from '../../domain/core/index.ts';
import { hostReader } from '../host.ts';
import { lineSpans } from '../render/renderer.ts';
import { textOf } from '../render/split.ts';
import { Catalogues } from '../render/translator.ts';
import type { Report } from './socket.ts';

const catalogues = new Catalogues(systemClock);
const host = hostReader(process.env, catalogues);

/** Text in the machine's language. */
export const words = (text: Text): string => catalogues.translate(text, host);

/** Text as models and scripts read it. */
export const machineWords = (text: Text): string => catalogues.translate(text, MACHINE);

/** A View's `data` with `ok: false` is a check that failed, and makes the command exit with 1. */
export function reportOf(view: View | undefined, translator: Translator = catalogues, reader: Reader = host): Report {
  const lines = (view?.lines ?? []).map((line) =>
    textOf(lineSpans(line, (text) => translator.translate(text, reader))),
  );
  return { ok: Object(view?.data).ok !== false, text: lines.join('\n'), data: view?.data };
}

export function refusalOf(error: unknown): Report {
  const text = words(explain(error));
  return { ok: false, text: error instanceof Failure ? text : `${text}\n${error}`, data: { ok: false, error: text } };
}

export function print({ ok, text, data }: Report, { json }: { json?: boolean } = {}): void {
  if (json) process.stdout.write(`${JSON.stringify(data ?? { ok, text }, null, 2)}\n`);
  else if (text) (ok ? process.stdout : process.stderr).write(`${text.replace(/(?![\n\t])\p{Cc}/gu, '')}\n`);
  if (!ok) process.exitCode = 1;
}
