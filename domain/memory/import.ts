import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { CANCEL, control, Refusal, t, when } from '../core/index.ts';
import { LONGEST_FACT, tidy, undoChoice } from './facts.ts';
import { keep } from './keep.ts';
import { source } from './sources.ts';

const MOST_IMPORTED = 5000;

/** A list as people keep one: a fact a line, with or without bullets, numbers and headings. */
function factsIn(list: string): string[] {
  const lines = stripVTControlCharacters(list)
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(/^([-*+•]|\d{1,3}[.)])\s+(\[[ xX]\]\s+)?/, ''));
  const long = lines.findIndex(({ length }) => length > LONGEST_FACT);
  if (long >= 0) throw new Refusal(t('memory-import-long', { line: long + 1, most: LONGEST_FACT }));
  const facts = lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^#+\s/.test(line));
  if (facts.length > MOST_IMPORTED) throw new Refusal(t('memory-import-many', { most: MOST_IMPORTED }));
  return facts.map(tidy);
}

export const importList = control({
  name: 'memory.import',
  who: 'guest',
  input: z.object({ text: z.string().default('') }),
  async perform({ text: list }, { core, scope }) {
    const sources = [source(core, 'import', { ref: `${core.clock.now()}` })];
    const notes = factsIn(list).map((text) => ({ text, confirmed: true, sources }));
    if (notes.length === 0) {
      const awaits = { control: 'memory.import', field: 'text' };
      return { lines: [t('memory-import-ask')], choices: [CANCEL], awaits };
    }
    const { ids, revision } = await keep(core, scope, t('memory-imported-list'), notes);
    return { lines: [t('memory-imported', { count: ids.length })], choices: when(revision, undoChoice(revision ?? 0)) };
  },
});
