import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { DateTime, Duration } from 'luxon';
import type { Clock, Key, Phrase, Reader, Text, Translator } from '../../domain/core/index.ts';
import { toUsd } from '../../domain/core/ports.ts';
import { shipped } from '../paths.ts';

const FALLBACK = 'en';

function load(language: string): FluentBundle {
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const file of readdirSync(shipped(`locales/${language}`))) {
    bundle.addResource(new FluentResource(readFileSync(shipped(`locales/${language}/${file}`), 'utf8')));
  }
  return bundle;
}

/** Cents as usual, and as many more digits as it takes for a small amount not to read as nothing. */
function dollars(micro: number): Intl.NumberFormatOptions {
  const size = Math.abs(micro);
  return { minimumFractionDigits: 2, maximumFractionDigits: size >= 10_000 ? 2 : size >= 100 ? 4 : 6 };
}

/** The catalogues under locales/, each read when it is first needed. */
export class Catalogues implements Translator {
  readonly languages = readdirSync(shipped('locales'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  readonly #bundles = new Map<string, FluentBundle>();

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  /** The language of a locale such as `pt-BR`, or English if there is no catalogue for it. */
  languageOf(locale: string): string {
    return this.languages.find((language) => locale.toLowerCase().split(/[-_]/)[0] === language) ?? FALLBACK;
  }

  has(key: string): key is Key {
    return this.#bundle(FALLBACK).hasMessage(key);
  }

  translate(text: Text, reader: Reader): string {
    if (typeof text === 'string') return text;
    if ('key' in text) return this.#phrase(text, reader);
    const { language } = reader;
    const each = (parts: Text[]): string[] => parts.map((part) => this.translate(part, reader));
    if ('join' in text) return each(text.join).join(text.with);
    if ('list' in text) return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(each(text.list));
    if ('usd' in text)
      return this.#phrase(
        { key: 'usd', args: { amount: toUsd(text.usd).toLocaleString(language, dollars(text.usd)) } },
        reader,
      );
    if ('duration' in text) {
      const rounded =
        text.duration < 1000 ? Math.max(1, Math.round(text.duration)) : Math.round(text.duration / 1000) * 1000;
      const units = Duration.fromMillis(rounded, { locale: language }).shiftTo(
        'days',
        'hours',
        'minutes',
        'seconds',
        'milliseconds',
      );
      return units.removeZeros().toHuman({ unitDisplay: 'short', listStyle: 'narrow' });
    }
    const local = (time: number): DateTime => DateTime.fromMillis(time, { zone: reader.zone, locale: language });
    const moment = local('time' in text ? text.time : text.day);
    const year = moment.year === local(this.clock.now()).year ? '' : ' yyyy';
    return moment.toFormat(`ccc d LLL${year}${'time' in text ? ', HH:mm' : ''}`);
  }

  #phrase({ key, args = {} }: Phrase, reader: Reader): string {
    const bundle = this.#bundle(this.#bundle(reader.language).hasMessage(key) ? reader.language : FALLBACK);
    const values = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : this.translate(value, reader),
    ]);
    return bundle.formatPattern(bundle.getMessage(key)?.value ?? key, Object.fromEntries(values), []);
  }

  #bundle(language: string): FluentBundle {
    const bundle = this.#bundles.get(language) ?? load(this.languageOf(language));
    this.#bundles.set(language, bundle);
    return bundle;
  }
}
