import type { Run } from '../core/index.ts';

interface Speech {
  mp3: Buffer;
  seconds: number;
}

/**
 * Port: reads a text aloud, and books any cost to the run. `language` is a code such as `pt-BR`, or a language's name.
 * It throws a Refusal that says what to install when a program is missing.
 */
export type Voice = (run: Run, text: string, language: string) => Promise<Speech>;
