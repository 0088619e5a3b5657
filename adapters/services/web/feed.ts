import { parseFeed, type RssFeed } from 'feedsmith';
import { DateTime } from 'luxon';
import { clip, oneLine, Refusal, t } from '../../../domain/core/ports.ts';
import { absolute, decoded, parseHtml, wordsIn } from './html.ts';
import type { Download, Results } from './reader.ts';

const SUMMARY_CHARACTERS = 500;
/** Enough markup to hold a summary's worth of words. */
const SUMMARY_SOURCE = 20_000;

type Parsed = ReturnType<typeof parseFeed<string>>;

/** An item of any format. Its title and summary are HTML. */
interface Entry {
  title?: string;
  link?: string;
  date?: string;
  summary?: string;
}

const escaped = (text: string | undefined): string | undefined => text?.replaceAll('<', '&lt;');

const atomHtml = (text: { value?: string; type?: string } | undefined): string | undefined =>
  text?.type?.includes('html') ? text.value : escaped(text?.value);

function entriesOf({ format, feed }: Parsed, url: string): Entry[] | undefined {
  if (format === 'json') {
    return feed.items?.map((item) => ({
      title: escaped(item.title),
      link: item.url ?? item.external_url,
      date: item.date_published ?? item.date_modified,
      summary: escaped(item.summary ?? item.content_text) ?? item.content_html,
    }));
  }
  if (format === 'atom') {
    const base = absolute(feed.xml?.base, url) || url;
    return feed.entries?.map((entry) => ({
      title: atomHtml(entry.title),
      link: absolute(
        entry.links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
        absolute(entry.xml?.base, base) || base,
      ),
      date: entry.published ?? entry.updated,
      summary: atomHtml(entry.summary) ?? atomHtml(entry.content),
    }));
  }
  return feed.items?.map((item) => {
    const { pubDate, guid, enclosures }: Partial<RssFeed.Item<string>> = item;
    const permalink = guid?.isPermaLink !== false && /^https?:/.test(guid?.value ?? '') ? guid?.value : undefined;
    return {
      title: escaped(item.title),
      link: item.link ?? permalink ?? enclosures?.[0]?.url,
      date: pubDate ?? item.dc?.dates?.[0],
      summary: item.description ?? item.content?.encoded,
    };
  });
}

/** A date with no zone is read as UTC, so that it does not depend on where Retinue runs. */
function timeOf(date: string): DateTime {
  const iso = DateTime.fromISO(date.replace(' ', 'T').replaceAll(' ', ''), { zone: 'utc' });
  // Any other form needs its month in letters, since 01/02/2027 could be either of two days.
  if (iso.isValid || !/[a-z]{3} \d/i.test(date)) return iso;
  const zoned = /\b(UTC?|GMT|[ECMP][SD]T)\b|[+-]\d\d:?\d\d/i.test(date);
  return DateTime.fromJSDate(new Date(zoned ? date : `${date} UTC`), { zone: 'utc' });
}

const plain = (html = ''): string => wordsIn(html.slice(0, SUMMARY_SOURCE));

function parsed(source: string, url: string): Parsed {
  try {
    return parseFeed(source.trim());
  } catch {
    const { host } = new URL(url);
    const offer = parseHtml(source.slice(0, 100_000)).querySelector(
      'link[rel=alternate]:is([type*=rss], [type*=atom], [type*=feed])',
    );
    const address = absolute(offer?.getAttribute('href'), url);
    throw new Refusal(address ? t('feed-elsewhere', { host, address }) : t('feed-unreadable', { host }));
  }
}

/** Newest first. Items with no date that can be read come last, in the feed's own order. */
export function readFeed(download: Download): Results['feed'] {
  const { url, most } = download;
  return (entriesOf(parsed(decoded(download), url), url) ?? [])
    .map((entry) => ({ ...entry, time: timeOf(oneLine(entry.date ?? '')) }))
    .sort((a, b) => (b.time.toMillis() || 0) - (a.time.toMillis() || 0))
    .slice(0, most)
    .map(({ title, link, time, summary }) => ({
      title: plain(title),
      link: absolute(link, url),
      published: time.toISO({ suppressMilliseconds: true }) ?? '',
      summary: clip(plain(summary), SUMMARY_CHARACTERS),
    }));
}
