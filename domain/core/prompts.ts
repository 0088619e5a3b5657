/** Writing to a model, and reading what it wrote. */
import type { ModelMessage } from './model.ts';

export const user = (text: string): ModelMessage => ({ role: 'user', text });

/** Fences what was read somewhere, for a prompt that says such text is data. It cannot close its own fence. */
export const asData = (value: unknown): string =>
  `<data>${(typeof value === 'string' ? value : JSON.stringify(value ?? null)).replace(/<(?=\/?data>)/gi, '&lt;')}</data>`;

/** The JSON in `text`, which a model may have put in a code fence or after a remark; undefined if there is none. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}
