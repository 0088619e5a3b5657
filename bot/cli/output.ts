import {
  explain,
  Failure,
  MACHINE,
  type Reader,
  type Text,
  type Translator,
  type View,
} from '../../domain/core/index.ts';
import { lineSpans } from '../render/renderer.ts';
import { textOf } from '../render/split.ts';
import type { Report } from './report.ts';
import { catalogues, host, words } from './words.ts';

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
