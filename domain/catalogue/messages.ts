import { z } from 'zod';
import { action } from '../core/index.ts';
import {
  aimedAt,
  args,
  boolean,
  justText,
  key,
  maybeText,
  number,
  ok,
  pack,
  strings,
  text,
  textUpTo,
} from './shapes.ts';

export const notify = {
  send: action({
    name: 'notify.send',
    risk: 'notify',
    summary: 'Message the person, as a routine would.',
    input: justText,
    output: z.object({ ok: boolean, delivered: strings }),
    pinned: true,
  }),
};

export const ask = {
  owner: action({
    name: 'ask.owner',
    risk: 'notify',
    summary: 'Ask the person to pick an option. The answer comes later; the same key replaces the question.',
    input: args({ question: text, options: z.array(text).min(2).max(6), key: maybeText }),
    output: z.object({ asked: key }),
  }),
};

export const audio = {
  send: action({
    name: 'audio.send',
    risk: 'notify',
    summary: 'Send the person a text read aloud.',
    input: args({ title: text, text: textUpTo(20_000), language: text }),
    output: z.object({ ok: boolean, delivered: strings, seconds: number }),
  }),
};

export const telegram = {
  send: action({
    name: 'telegram.send',
    risk: 'notify',
    summary: 'Message the person on Telegram.',
    input: justText,
    output: ok,
  }),
};

export const whatsapp = {
  send: action({
    name: 'whatsapp.send',
    risk: 'notify',
    summary: 'Message the person on WhatsApp.',
    input: justText,
    output: ok,
  }),
  sendTo: action({
    name: 'whatsapp.send_to',
    risk: 'irreversible',
    summary: 'Message someone else on WhatsApp, by phone number.',
    input: args({ to: text, text }),
    output: ok,
    alwaysAsks: true,
    facts: ({ to }) => aimedAt(to),
  }),
};

export const messagesPack = pack(
  'messages',
  'questions, audio, WhatsApp',
  'both',
  notify,
  ask,
  audio,
  telegram,
  whatsapp,
);
