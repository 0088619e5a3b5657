import { z } from 'zod';
import { action } from '../core/index.ts';
import { amount, args, boolean, key, maybeText, number, pack, string, strings, text, url } from './shapes.ts';

const format = z.enum(['tutorial', 'short']);
const check = z.object({
  format: string,
  seconds: number,
  width: number,
  height: number,
  lufs: number.nullable(),
  captions: boolean,
  problems: strings,
});

export const media = {
  voice: action({
    name: 'media.voice',
    risk: 'reversible',
    summary: 'Record a text read aloud.',
    input: args({ text, language: maybeText }, 'text'),
    output: z.object({ media: key, seconds: number }),
  }),
  capture: action({
    name: 'media.capture',
    risk: 'reversible',
    summary: 'Take a screenshot of a page.',
    input: args({ url, format: format.default('tutorial') }, 'url'),
    output: z.object({ media: key, blocked: strings.optional() }),
    scoped: true,
  }),
  render: action({
    name: 'media.render',
    risk: 'reversible',
    summary: 'Make a video of scenes: `image` and `voice` are media ids, `text` is the caption.',
    input: args({
      format,
      title: maybeText,
      scenes: z.array(args({ image: maybeText, voice: maybeText, text: maybeText, seconds: amount.optional() })).min(1),
    }),
    output: z.object({ media: key, seconds: number, check }),
  }),
  check: action({
    name: 'media.check',
    risk: 'read',
    summary: 'Check the length, aspect, loudness and captions of a video.',
    input: args({ media: text }, 'media'),
    output: check,
  }),
};

export const mediaPack = pack('media', 'voice, screenshots, video', 'company', media);
