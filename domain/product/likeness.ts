/** When two things that were heard are the same thing. */
import { lowerWords, rootOf } from '../../db/terms.ts';
import { Refusal, siteOf, t } from '../core/index.ts';

const TRACKING =
  /^((utm_|mc_|mtm_|hsa_|_hs)\w+|\w*clid|[gw]braid|gad_\w+|_g[al]|igsh(id)?|mkt_tok|ref|ref_(src|url)|referrer|si|share_id|srsltid|trk)$/i;
const FILLER = new Set(
  'a an the to of for in on is are please o os as um uma de do da dos das em para por favor el la los las un una del en'.split(
    ' ',
  ),
);
/** One of these turns a title into another, however long it is. */
const DECISIVE = /\d|^(no|not|t|never|cannot|without|nao|nunca|sem|sin)$/;
/** The share of their words that two titles have in common: when one only adds words, and when both do. */
const ALIKE = { longer: 0.75, reworded: 0.8 };

/** An address without what does not change the page: its scheme, `www`, tracking parameters and anchor. */
export function pageOf(address: string): string {
  const whole = /^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/.test(address) ? `https://${address}` : address;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole)) throw new Refusal(t('product-not-address'));
  const { host, pathname, searchParams, hash } = new URL(whole);
  const query = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  const route = /^#[!/]/.test(hash) ? hash : '';
  return `${siteOf(host)}${pathname.replace(/\/$/, '')}?${query}${route}`;
}

/** A title's words, whatever their order, case, accents and endings. */
export function gistOf(title: string): string[] {
  const words = lowerWords(title).filter((word) => !FILLER.has(word));
  return words.length > 0 ? [...new Set(words.map(rootOf))] : [title.replace(/\s/g, '')];
}

/** The words of which any gist that is like this one must have at least one. */
export const telltales = (gist: string[]): string[] => gist.slice(0, Math.floor(gist.length * (1 - ALIKE.longer)) + 1);

export function alike(a: string[], b: string[]): boolean {
  const shared = a.filter((word) => b.includes(word));
  const apart = [...a, ...b].filter((word) => !shared.includes(word));
  const least = shared.length === Math.min(a.length, b.length) ? ALIKE.longer : ALIKE.reworded;
  return !apart.some((word) => DECISIVE.test(word)) && shared.length / (shared.length + apart.length) >= least;
}
