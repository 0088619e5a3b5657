import type { z } from 'zod';
import type { media } from '../catalogue/index.ts';
import { bullets, type Core, dotted, type Line, type Phrase, Refusal, SECOND, t, when } from '../core/index.ts';
import { FORMATS, type Format, LOUDNESS_LUFS, type Measures } from './ports.ts';

export interface Measured extends Measures {
  format: Format;
}

const LOUDNESS_MARGIN = 1;

function problemsIn({ format, seconds, width, height, lufs, captions }: Measured): Phrase[] {
  const wanted = FORMATS[format];
  return [
    ...when(seconds > wanted.mostSeconds, t('media-too-long', { seconds, most: wanted.mostSeconds })),
    ...when(width * wanted.height !== height * wanted.width, t('media-wrong-aspect', { aspect: wanted.aspect })),
    ...when(lufs === null, t('media-silent')),
    ...when(
      lufs !== null && Math.abs(lufs - LOUDNESS_LUFS) > LOUDNESS_MARGIN,
      t('media-wrong-loudness', { lufs: lufs ?? 0, wanted: LOUDNESS_LUFS }),
    ),
    ...when(!captions, t('media-no-captions')),
  ];
}

export const passes = (measured: Measured): boolean => problemsIn(measured).length === 0;

export function requirePass(measured: Measured): void {
  if (!passes(measured)) throw new Refusal(t('media-unfit', { problems: { join: problemsIn(measured), with: ' ' } }));
}

/** What the checks found, for an agent. */
export const checkOf = (core: Core, measured: Measured): z.input<typeof media.check.output> => ({
  ...measured,
  problems: problemsIn(measured).map((problem) => core.english(problem)),
});

/** What the checks found, for a person. */
export const findings = (measured: Measured): Line[] => [
  dotted(
    t(`media-format-${measured.format}`),
    { duration: Math.round(measured.seconds) * SECOND },
    `${measured.width}×${measured.height}`,
    measured.lufs !== null && t('media-lufs', { lufs: measured.lufs }),
    measured.captions && t('media-captioned'),
  ),
  t(passes(measured) ? 'media-passed' : 'media-failed'),
  ...bullets(problemsIn(measured)),
];
