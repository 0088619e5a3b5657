import { decodeBuffer } from 'encoding-sniffer';
// The same library in one file, which loads in half the time and memory.
import { DOMParser } from 'linkedom/worker';
import { oneLine } from '../../../domain/core/ports.ts';
import type { Download } from './reader.ts';

/** As much of the DOM as is used here. */
export interface Node {
  nodeType: number;
  localName?: string;
  textContent: string;
  childNodes: Node[];
  children: Node[];
  getAttribute(name: string): string | null;
  querySelector(selector: string): Node | null;
  querySelectorAll(selector: string): Node[];
}

const [ELEMENT, TEXT, DOCUMENT] = [1, 3, 9];
const UNSEEN = /^(title|script|style|template|noscript|svg|iframe)$/;
const BLOCK = /^(p|div|br|hr|h\d|li|d[td]|tr|pre|blockquote|section|article|main|header|footer|nav|aside|figcaption)$/;
const SPACED = /^(t[dh]|option|button|label)$/;

export const parseHtml = (html: string): Node => new DOMParser().parseFromString(html, 'text/html') as unknown as Node;

/** The body as text, in the character set that it or its headers declare. */
export const decoded = ({ bytes, contentType }: Download): string =>
  decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: 'utf-8',
  });

/** What a reader would see, a block to a line. It keeps its own stack, since unclosed tags nest without end. */
export function visibleText(root: Node): string {
  const parts: string[] = [];
  const pending: (Node | string)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (typeof node === 'string') parts.push(node);
    else if (node.nodeType === TEXT) parts.push(node.textContent.replace(/\s+/g, ' '));
    // A link that was left open ends at the next one.
    else if (root.localName === 'a' && node.localName === 'a' && node !== root) break;
    else if (node.nodeType === DOCUMENT || (node.nodeType === ELEMENT && !UNSEEN.test(node.localName ?? ''))) {
      const gap = BLOCK.test(node.localName ?? '') ? '\n' : SPACED.test(node.localName ?? '') ? ' ' : '';
      parts.push(gap);
      pending.push(gap);
      for (const child of node.childNodes.toReversed()) pending.push(child);
    }
  }
  return parts.join('').split('\n').map(oneLine).filter(Boolean).join('\n');
}

/** The words of a piece of HTML, on one line. */
export const wordsIn = (html: string): string =>
  oneLine(/[<&]/.test(html) ? visibleText(parseHtml(`<div>${html}</div>`)) : html);

/** A link as a whole web address, or nothing if it is not one. */
export function absolute(link: string | null | undefined, base: string): string {
  const url = link && URL.canParse(link, base) ? new URL(link, base).href : '';
  return /^https?:/.test(url) ? url : '';
}
