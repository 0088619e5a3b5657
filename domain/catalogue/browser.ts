import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, listOf, noArgs, ok, pack, string, strings, text, url } from './shapes.ts';

/** An element's `ref` holds until the page changes. */
const page = z.object({
  url: string,
  title: string,
  /** The hosts that it wanted and may not reach. */
  blocked: strings.optional(),
  text: string,
  elements: listOf({ ref: string, role: string, name: string, value: string.optional(), options: strings.optional() }),
});
const element = args({ ref: text }, 'ref');

export const browser = {
  open: action({
    name: 'browser.open',
    risk: 'read',
    summary:
      'Open a page in a browser. Returns its text and its elements, each with a ref. To ask for a `blocked` host, open it.',
    input: args({ url }, 'url'),
    output: page,
    scoped: true,
  }),
  read: action({
    name: 'browser.read',
    risk: 'read',
    summary: 'Read the open page again.',
    input: noArgs,
    output: page,
  }),
  follow: action({
    name: 'browser.follow',
    risk: 'read',
    summary: 'Follow a link.',
    input: element,
    output: page,
  }),
  type: action({
    name: 'browser.type',
    risk: 'reversible',
    summary: 'Type into a field.',
    input: args({ ref: text, text: string }),
    output: ok,
  }),
  choose: action({
    name: 'browser.choose',
    risk: 'reversible',
    summary: 'Choose an option of a list.',
    input: args({ ref: text, value: text }),
    output: ok,
  }),
  click: action({
    name: 'browser.click',
    risk: 'irreversible',
    summary: 'Click a button.',
    input: element,
    output: page,
  }),
};

export const browserPack = pack('browser', 'forms, live pages', 'both', browser);
