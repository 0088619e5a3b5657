const AFTER_SYMBOL = /(?:R\$|US\$|[$€£])\s?-?(?:\d{1,3}(?:[.,\s]\d{3}(?!\d))+|\d+)(?:[.,]\d+)?/;
const BEFORE_CODE = /-?(?<!\d)(?:\d{1,3}(?:[.,]\d{3}){1,6}|\d+)[.,]\d\d\s?(?:reais|BRL|USD|EUR)/;
const AMOUNT = new RegExp(`${AFTER_SYMBOL.source}|${BEFORE_CODE.source}`);

const SYMBOLS = new Map([
  ['BRL', 'R$ '],
  ['USD', '$'],
  ['EUR', '€ '],
  ['GBP', '£ '],
]);

const toCents = (value: number): number => (Math.sign(value) * Math.round(Math.abs(value) * 100)) / 100;

const find = (text: unknown): string | null => AMOUNT.exec(String(text ?? ''))?.[0] ?? null;

function parse(text: unknown): number | null {
  if (typeof text === 'number') return toCents(text);
  const figures = (find(text) ?? String(text ?? '')).replace(/[^\d.,-]/g, '');
  // A separator with no digit after it is the sentence's punctuation.
  const groups = figures.split(/[.,]/).filter((group, index) => group !== '' || index === 0);
  const last = groups.length > 1 ? groups.pop() : '';
  const whole = groups.join('');
  // Three digits after the last separator are thousands, except after a bare zero.
  const number = last?.length === 3 && /[1-9]/.test(whole) ? whole + last : `${whole}.${last}`;
  return Number.isFinite(Number(number)) ? toCents(Number(number)) : null;
}

/** A script's `money`. */
export function moneyIn(locale: string) {
  return {
    find,
    parse,
    format(value: unknown, currency: unknown): string {
      const code = String(currency || 'BRL').toUpperCase();
      const amount = toCents(Number(value));
      const figures = Math.abs(amount).toLocaleString(code === 'USD' ? 'en-US' : locale, {
        minimumFractionDigits: 2,
        useGrouping: 'always',
      });
      return `${amount < 0 ? '-' : ''}${SYMBOLS.get(code) ?? `${code} `}${figures.replace(/\s/g, ' ')}`;
    },
  };
}
