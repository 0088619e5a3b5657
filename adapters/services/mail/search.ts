import type { ListResponse, SearchObject } from 'imapflow';
import { type MailQuery, type MailTerm, parseMailQuery } from '../../../domain/catalogue/index.ts';
import { DAY, oneLine, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import {
  both,
  boundOf,
  conditionOf,
  exactAddress,
  firstCut,
  LOWER_BOUNDS,
  placeName,
  type Searcher,
  termsOf,
} from './filter.ts';
import type { Mailbox } from './mailbox.ts';
import { describe, type Message, NOTICE, tagOf, timeOf } from './message.ts';

const LONGEST_QUERY = 4000;
/** A search reaches back by these many days in turn, and stops as soon as it has enough. */
const SPANS = [3, 30, 365, Number.POSITIVE_INFINITY];
const LOOK = 50;
/** The most messages whose headers one search reads. */
const MOST_LOOKED_AT = 5000;
const DATED = /(?<=^|[\s({-])(after|before|newer|older):(\d{4}[/-][\d/-]+)/gi;

export interface Wanted {
  query?: string;
  days?: number;
  unread?: boolean;
  max: number;
}

/** One search of a mailbox. */
export class Search {
  readonly #query: { all: MailQuery[] };
  readonly #terms: MailTerm[];
  readonly #text: string;

  constructor(
    private readonly mailbox: Mailbox,
    private readonly wanted: Wanted,
    private readonly searcher: Searcher,
  ) {
    this.#text = oneLine(wanted.query ?? '');
    if (this.#text.length > LONGEST_QUERY) throw new Refusal(t('mail-long-query', { most: LONGEST_QUERY }));
    this.#query = parseMailQuery(this.#text);
    this.#terms = termsOf(this.#query).filter(({ negated }) => !negated);
  }

  /** Newest first. */
  async messages(): Promise<Message[]> {
    const { mailbox, wanted, searcher } = this;
    const now = searcher.now.toMillis();
    const bounds = this.#query.all.flatMap((part) =>
      'key' in part && !part.negated && LOWER_BOUNDS.includes(part.key) ? boundOf(part, searcher) : [],
    );
    const oldest = Math.max(0, wanted.days ? now - wanted.days * DAY : 0, ...bounds);
    const unasked = this.#unasked();
    const folders = (await mailbox.shelves()).filter((folder) => !unasked.includes(tagOf(folder)));
    const found = new Map<string, Message>();
    let [until, lookedAt] = [Number.POSITIVE_INFINITY, 0];

    for (const span of SPANS) {
      const since = Math.max(oldest, now - span * DAY);
      const dated = await this.#dated(folders, since, until);
      for (let from = 0; from < dated.length && found.size < wanted.max; from += LOOK) {
        const next = dated.slice(from, from + LOOK);
        lookedAt += next.length;
        if (lookedAt > MOST_LOOKED_AT) throw new Refusal(t('mail-too-broad'));
        for (const folder of folders) {
          const uids = next.filter((each) => each.folder === folder).map(({ uid }) => uid);
          const described = (await describe(mailbox, folder, uids)).filter(
            ({ tags, envelope }) =>
              (tags.includes('INBOX') || !tags.some((tag) => unasked.includes(tag))) &&
              !envelope?.messageId?.startsWith(`<${NOTICE}`),
          );
          for (const message of await this.#narrow(this.#query, described, true)) {
            if (!found.has(message.id)) found.set(message.id, message);
          }
        }
      }
      if (found.size >= wanted.max || since === oldest) break;
      until = since;
    }
    return [...found.values()].sort((a, b) => b.time - a.time || b.uid - a.uid).slice(0, wanted.max);
  }

  /** What is left out unless the query asks for it. One's own mail is, or a routine that replies would answer itself. */
  #unasked(): string[] {
    const places = this.#terms
      .filter(({ key }) => ['in', 'label', 'is'].includes(key))
      .map(({ value }) => placeName(value));
    if (places.includes('anywhere')) return [];
    const isMe = ({ value }: MailTerm): boolean => value === 'me' || value === this.searcher.address.toLowerCase();
    if (this.#terms.some((term) => (term.key === 'from' ? isMe(term) : term.key === 'to' && !isMe(term))))
      places.push('sent');
    return ['SENT', 'DRAFT', 'SPAM', 'TRASH'].filter((tag) => !places.includes(tag.toLowerCase()));
  }

  async #criteria(folder: ListResponse): Promise<SearchObject | undefined> {
    const { mailbox, searcher } = this;
    if (!mailbox.isGmail) {
      const opened = (await mailbox.open(folder.path)).mailbox;
      return firstCut(this.#query, searcher, { name: tagOf(folder), keywords: opened ? [...opened.flags] : [] });
    }
    // Gmail would read a plain date in California's time.
    const gmraw = this.#text.replace(DATED, (_term, key: string, value: string) => {
      return `${key}:${Math.floor(boundOf({ key, value, negated: false }, searcher) / SECOND)}`;
    });
    return gmraw ? { gmraw } : { all: true };
  }

  /** The messages of a period that the server takes for matches, with nothing but their times. */
  async #dated(
    folders: ListResponse[],
    since: number,
    until: number,
  ): Promise<{ folder: ListResponse; uid: number }[]> {
    const period = {
      ...(since > DAY && { since: new Date(since - DAY) }),
      ...(Number.isFinite(until) && { before: new Date(until + DAY) }),
      ...(this.wanted.unread && { seen: false }),
    };
    const dated: { folder: ListResponse; uid: number; time: number }[] = [];
    for (const folder of folders) {
      const criteria = await this.#criteria(folder);
      const uids = criteria ? await this.mailbox.search(folder.path, both(criteria, period)) : [];
      for (const message of await this.mailbox.fetch(folder.path, uids, { internalDate: true })) {
        const time = timeOf(message);
        if (time >= since && time < until) dated.push({ folder, uid: message.uid, time });
      }
    }
    return dated.sort((a, b) => b.time - a.time || b.uid - a.uid);
  }

  /** Those of one folder's messages that match. `sure` says that the first cut has already held them to `query`. */
  async #narrow(query: MailQuery, messages: Message[], sure: boolean): Promise<Message[]> {
    const { mailbox, searcher } = this;
    const [first] = messages;
    if (!first) return [];
    if ('all' in query) {
      let left = messages;
      for (const part of query.all) left = await this.#narrow(part, left, sure);
      return left;
    }
    if ('any' in query) {
      const kept = new Set<Message>();
      for (const part of query.any) {
        const open = messages.filter((message) => !kept.has(message));
        for (const message of await this.#narrow(part, open, false)) kept.add(message);
      }
      return [...kept];
    }
    if (mailbox.isGmail && (query.negated || (query.key === 'from' && query.value === 'me'))) return messages;
    const { ask, test } = (mailbox.isGmail ? exactAddress(query, searcher) : conditionOf(query, searcher)) ?? {};
    if (test) return messages.filter(test);
    if (sure || !ask) return messages;
    const uids = await mailbox.search(first.path, { ...ask, uid: messages.map(({ uid }) => uid).join() });
    return messages.filter(({ uid }) => uids.includes(uid));
  }
}
