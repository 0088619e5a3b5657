import { dollars, fold, Refusal, type Text, t, toMicro } from '../core/index.ts';

export interface FieldOption {
  value: unknown;
  label: Text;
}

/** One thing that a person can set. It is picked from `options`, typed for `parse`, or either. */
export interface Field {
  /** Its place in the item, with dots: `budget.month_usd`. */
  path: string;
  label: Text;
  /** Shown when it is asked for. */
  hint?: Text;
  /** It can be cleared, and this is what that reads as. */
  unset?: Text;
  options?: FieldOption[];
  /** Its value is a list of options. */
  many?: boolean;
  /** Reads what the person typed, or throws a Refusal that shows how to write it. It may use the network. */
  parse?(typed: string): unknown;
  /** A model, too, gives it as text for `parse`, since it cannot know the value: a place by its name. */
  lookedUp?: boolean;
  show?(value: never): Text;
}

type More = Partial<Omit<Field, 'path' | 'label'>>;

function readNumber(typed: string): number {
  const written = typed.trim();
  if (/^-?\d{1,3}[.,]\d{3}$/.test(written) && !/^-?0/.test(written))
    throw new Refusal(t('field-number-ambiguous', { typed: written }));
  if (!/^-?(\d+([.,]\d+)?|[.,]\d+)$/.test(written)) throw new Refusal(t('field-not-number', { typed: written }));
  return Number(written.replace(',', '.'));
}

export function readDollars(typed: string): number {
  const { data } = dollars.safeParse(typed);
  if (data === undefined) throw new Refusal(t('field-not-dollars', { typed }));
  return data;
}

/** A list, typed a line each, or on one line with commas. */
export const readList = (typed: string): string[] =>
  typed
    .split(typed.trim().includes('\n') ? '\n' : /[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

const make =
  (base: More) =>
  (path: string, label: Text, more: More = {}): Field => ({ path, label, ...base, ...more });

/** The usual kinds of field. */
export const field = {
  text: make({ parse: (typed) => typed.trim() }),
  number: make({ parse: readNumber }),
  /** Its value is dollars, not micro-dollars. */
  dollars: make({ parse: readDollars, show: (usd: number) => ({ usd: toMicro(usd) }) }),
  list: make({ hint: t('field-list-hint'), parse: readList }),
  toggle: make({
    options: [
      { value: true, label: t('field-on') },
      { value: false, label: t('field-off') },
    ],
  }),
  oneOf: (path: string, label: Text, options: FieldOption[], more?: More): Field =>
    make({ options })(path, label, more),
  someOf: (path: string, label: Text, options: FieldOption[], more?: More): Field =>
    make({ options, many: true })(path, label, more),
};

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** A value in words. Nothing is shortened, since a confirmation must show all of what it changes. */
export function showValue(value: unknown, { show, options, unset }: Partial<Field> = {}): Text {
  if (value === undefined || value === null || value === '' || same(value, [])) return unset ?? t('field-none');
  if (show) return show(value as never);
  const option = options?.find((candidate) => same(candidate.value, value));
  if (option) return option.label;
  if (Array.isArray(value)) return { join: value.map((item) => showValue(item, { options })), with: ', ' };
  if (typeof value !== 'object') return String(value);
  return {
    join: Object.entries(value).map(([name, inner]) => t('field', { name, value: showValue(inner) })),
    with: '; ',
  };
}

/** The option that a typed name means, whatever its case and accents. */
export const optionNamed = (
  typed: string,
  { options = [] }: Field,
  words: (text: Text) => string,
): FieldOption | undefined =>
  options.find(({ value, label }) => [words(label), String(value)].some((name) => fold(name) === fold(typed)));
