// Help is put into words with this alone, so it stays clear of the core's index.
import type { Text } from '../../domain/core/index.ts';
import { hostReader } from '../host.ts';
import { Catalogues } from '../render/translator.ts';

export const catalogues = new Catalogues(Date);
export const host = hostReader(process.env, catalogues);

/** Text in the machine's language. */
export const words = (text: Text): string => catalogues.translate(text, host);
