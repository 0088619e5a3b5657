import type { z } from 'zod';
import { clip, Refusal, type Text, t } from '../core/index.ts';
import { companySchema, ID, TIME } from './format.ts';
import { keysOf, schemaUnder } from './keys.ts';

export type Path = PropertyKey[];

export interface Problem {
  path: Path;
  cause: Text;
}

const MOST_SHOWN = 8;

/** `members[2].role`. */
export const pathText = (path: Path): string =>
  path
    .map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at > 0 ? '.' : ''}${clip(String(key), 60)}`))
    .join('');

const atPath = ({ path, cause }: Problem): Text =>
  path.length > 0 ? t('field', { name: pathText(path), value: cause }) : cause;

/** A company that does not hold together. `describe` words each problem for where it is read. */
export class InvalidCompany extends Refusal {
  constructor(
    readonly problems: Problem[],
    describe: (problem: Problem) => Text = atPath,
  ) {
    const shown = problems.slice(0, MOST_SHOWN).map(describe);
    const count = problems.length - shown.length;
    super(
      t('company-invalid', {
        problems: { join: [...shown, ...(count ? [t('company-more', { count })] : [])], with: '\n' },
      }),
    );
  }
}

function causeOf(issue: z.core.$ZodIssue): Text {
  if (issue.input === undefined || issue.input === '') return t('company-missing');
  const value = typeof issue.input === 'object' ? '…' : clip(String(issue.input), 60);
  switch (issue.code) {
    case 'invalid_type':
      return t('company-wrong-type', { type: issue.expected });
    case 'invalid_value':
      return t('company-wrong-value', { value, values: issue.values.join(', ') });
    case 'too_big':
      return t('company-too-big', { type: issue.origin, most: Number(issue.maximum) });
    case 'too_small':
      return issue.origin === 'string'
        ? t('company-missing')
        : t('company-too-small', { least: Number(issue.minimum) });
    case 'unrecognized_keys': {
      const known = keysOf(issue.path.reduce(schemaUnder, companySchema)).join(', ');
      return t('company-unknown-key', { name: clip(issue.keys.join(', '), 60), known });
    }
    case 'invalid_format':
      if (issue.pattern === String(ID)) return t('company-wrong-id', { value });
      return issue.pattern === String(TIME) ? t('company-wrong-time', { value }) : issue.message;
    default:
      return issue.message;
  }
}

/** The issues must come from a parse with `reportInput`. */
export const problemsIn = ({ issues }: z.ZodError): Problem[] =>
  issues.map((issue) => ({ path: issue.path, cause: causeOf(issue) }));
