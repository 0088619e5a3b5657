import type { Settings } from '../core/index.ts';

export interface Transcriber {
  /** The model and its price in dollars a minute. Refuses if there is nowhere to send speech. */
  terms(settings: Settings): { model: string; perMinute: number };
  /**
   * One attempt, which fails as a model provider's does. Without `seconds`, the call is booked at its worst case.
   */
  transcribe(
    sound: { bytes: Buffer; mime: string },
    settings: Settings,
    signal: AbortSignal,
  ): Promise<{ text: string; seconds?: number }>;
}

/** A PDF's text, which may stop soon after `most` characters. Undefined if it is damaged, locked or too heavy. */
export type PdfReader = (bytes: Buffer, most: number, signal: AbortSignal) => Promise<string | undefined>;

export interface Readers {
  transcriber: Transcriber;
  pdf: PdfReader;
}
