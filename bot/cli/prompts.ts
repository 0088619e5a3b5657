import * as prompts from '@clack/prompts';
import type { Field } from '../../domain/connections/index.ts';
import { type Intent, Refusal, type Text, t } from '../../domain/core/index.ts';
import type { Report } from './report.ts';
import { words } from './words.ts';

export type Perform = (control: string, args?: Intent['args']) => Promise<Report>;

async function answered<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (prompts.isCancel(value)) throw new Refusal(t('setup-cancelled'));
  return value as Exclude<T, symbol>;
}

/** One of `options`, by the arrow keys. */
export async function pick<T>(message: Text, options: [T, Text][], initial?: T): Promise<T> {
  const shown = options.map(([, label], value) => ({ value, label: words(label) }));
  const initialValue = Math.max(0, options.map(([value]) => value).indexOf(initial as T));
  return options[await answered(prompts.select({ message: words(message), options: shown, initialValue }))]?.[0] as T;
}

export const typed = async (message: Text, initialValue?: string): Promise<string> =>
  (await answered(prompts.text({ message: words(message), initialValue }))) ?? '';

const required = (text?: string): string | undefined => (text?.trim() ? undefined : words(t('setup-required')));

/** A secret, typed unseen. */
export const hidden = (message: Text): Promise<string> =>
  answered(prompts.password({ message: words(message), validate: required }));

async function ask({ label, type, options, secret, optional, saved, value }: Field): Promise<string> {
  if (options)
    return pick(
      label,
      options.map((option) => [option, option]),
      value,
    );
  if (type === 'boolean')
    return pick(
      label,
      [
        ['true', t('field-on')],
        ['false', t('field-off')],
      ],
      value ?? 'false',
    );
  const note = saved ? 'saved' : optional ? 'optional' : 'none';
  const message = words(t('setup-field', { label, note }));
  const validate = note === 'none' ? required : undefined;
  const initialValue = value?.replaceAll('\n', ' ');
  const prompt = secret ? prompts.password({ message, validate }) : prompts.text({ message, validate, initialValue });
  const answer = (await answered(prompt)) ?? '';
  return type === 'lines' ? answer.trim().replace(/\s+/g, '\n') : answer;
}

/** Asks for each field that the environment does not set. Secrets are typed unseen. */
export async function fill({ steps, fields }: { steps?: Text; fields: Field[] }): Promise<Record<string, string>> {
  if (steps) prompts.log.message(words(steps));
  const entries: Record<string, string> = {};
  for (const field of fields) {
    if (field.fixed) prompts.log.info(words(t('setup-fixed', { names: field.name })));
    else entries[field.name] = await ask(field);
  }
  return entries;
}

/** Prints how a control ended, and returns whether it worked. */
export function show({ ok, text }: Report): boolean {
  prompts.log[ok ? 'success' : 'error'](text);
  return ok;
}
