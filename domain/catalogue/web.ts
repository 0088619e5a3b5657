import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, boolean, count, listOf, number, pack, string, text, url } from './shapes.ts';

export const http = {
  getJSON: action({
    name: 'http.getJSON',
    risk: 'read',
    summary: 'GET a JSON API.',
    // A watch's arguments are an object, so the address may also come as `{url}`.
    input: z.preprocess((given) => Object(given).url ?? given, url),
    output: z.unknown(),
    scoped: true,
    pinned: true,
  }),
  postJSON: action({
    name: 'http.postJSON',
    risk: 'irreversible',
    summary: 'POST a JSON body.',
    input: z.object({ url, body: z.unknown() }),
    output: z.object({ status: number, body: z.unknown() }),
    scoped: true,
  }),
};

export const rss = {
  read: action({
    name: 'rss.read',
    risk: 'read',
    summary: 'Read a feed, newest first.',
    input: args({ url, max: count(20, 200) }, 'url'),
    output: listOf({ title: string, link: string, published: string, summary: string }),
    scoped: true,
    pinned: true,
  }),
};

export const web = {
  read: action({
    name: 'web.read',
    risk: 'read',
    summary: 'Read a web page.',
    input: args({ url }, 'url'),
    output: z.object({
      url: string,
      title: string,
      description: string,
      text: string,
      truncated: boolean,
      data: z.array(z.unknown()),
      links: listOf({ text: string, url: string }),
    }),
    scoped: true,
    pinned: true,
  }),
  search: action({
    name: 'web.search',
    risk: 'read',
    summary: 'Search the web.',
    input: args({ query: text, count: count(5, 10) }, 'query'),
    output: listOf({ title: string, url: string, snippet: string }),
    account: 'search',
  }),
};

const { read, search } = web;

export const webPack = pack('web', 'POST JSON', 'both', http, rss, { read });
export const searchPack = pack('search', 'the web', 'both', { search });
