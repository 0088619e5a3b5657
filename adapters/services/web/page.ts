import { Readability } from '@mozilla/readability';
import { clip, oneLine } from '../../../domain/core/ports.ts';
import { absolute, decoded, type Node, parseHtml, visibleText } from './html.ts';
import type { Download, Results } from './reader.ts';

type Page = Results['page'];

const MOST_CHARACTERS = 20_000;
const MOST_LINKS = 100;
/** Other pages wait for this one, and parsing time grows with the square of the nesting. */
const MOST_TAGS = 40_000;
/** Readability's work, which grows with each element's depth, that takes it about a second. */
const MOST_EFFORT = 4e6;

function effortOf(document: Node): number {
  let effort = 0;
  for (let level = [document], depth = 0; level.length > 0; depth++) {
    effort += level.length * (100 + depth ** 2);
    level = level.flatMap(({ children }) => children);
  }
  return effort;
}

/** Changes the document. */
function articleOf(document: Node): string | undefined {
  if (!document.querySelector('html > body') || effortOf(document) > MOST_EFFORT) return undefined;
  const article = new Readability(document, { serializer: (node) => visibleText(node), disableJSONLD: true }).parse();
  return article?.content ?? undefined;
}

function structuredData(document: Node): unknown[] {
  return document.querySelectorAll('script[type="application/ld+json" i]').flatMap(({ textContent }) => {
    try {
      // Sites leave line breaks inside strings, which JSON forbids.
      return [JSON.parse(textContent.replace(/\s/g, ' '))].flat().flatMap((item) => item['@graph'] ?? item);
    } catch {
      return [];
    }
  });
}

function linksOf(document: Node, base: string): Page['links'] {
  const links = new Map<string, string>();
  // Menus come first in a page, and would crowd out the links of its content.
  const content = document.querySelector('main') ?? document.querySelector('article');
  for (const anchor of [...(content?.querySelectorAll('a') ?? []), ...document.querySelectorAll('a')]) {
    const href = anchor.getAttribute('href');
    const url = href?.startsWith('#') ? '' : absolute(href, base);
    const text = url && !links.has(url) && oneLine(visibleText(anchor));
    if (text && links.set(url, clip(text, 200)).size === MOST_LINKS) break;
  }
  return [...links].map(([url, text]) => ({ text, url }));
}

const cut = (text: string): Pick<Page, 'text' | 'truncated'> => ({
  text: clip(text, MOST_CHARACTERS),
  truncated: text.length > MOST_CHARACTERS,
});

export function readPage(download: Download): Page {
  const { url, contentType } = download;
  const source = decoded(download);
  if (contentType && !/html/i.test(contentType))
    return { url, title: '', description: '', ...cut(source), data: [], links: [] };

  const tags = source.split(/(?=<[a-z])/i, MOST_TAGS);
  const document = parseHtml(tags.join(''));
  const meta = (selector: string): string => oneLine(document.querySelector(selector)?.getAttribute('content') ?? '');
  const title = oneLine(document.querySelector('title')?.textContent ?? '') || meta('meta[property="og:title"]');
  const description = meta('meta[name="description" i]') || meta('meta[property="og:description"]');
  const data = structuredData(document);
  const links = linksOf(document, absolute(document.querySelector('base')?.getAttribute('href'), url) || url);
  // Readability drops prices and notices along with the menus, so it only chooses when not everything fits.
  const whole = cut(visibleText(document));
  const text = (whole.truncated && articleOf(document)) || whole.text;
  const truncated = whole.truncated || tags.length === MOST_TAGS;
  return { url, title, description, text: cut(text).text, truncated, data, links };
}
