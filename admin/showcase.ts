/** A company's public page. It has no sign-in, cookie or script, and no way into the rest of the site. */
import { html } from 'hono/html';
import { type Core, type Key, type Text, t } from '../domain/core/index.ts';
import type { Exhibit, Link } from '../domain/showcase/index.ts';
import type { Html } from './layout.ts';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // Switching it off takes effect at once.
  'cache-control': 'no-store',
};

const linkRow = ({ title, url }: Link): Html =>
  html`<li><div><a href="${url}" rel="noopener">${title}</a><small>${new URL(url).host}</small></div></li>`;

export async function showcasePage({ translator }: Core, exhibit: Exhibit): Promise<Response> {
  const { reader, name, industry, mission, briefs, videos, links } = exhibit;
  const words = (text: Text): string => translator.translate(text, reader);
  const section = (title: Key, rows: Html[]): Html | false =>
    rows.length > 0 && html`<section class="card"><h2>${words(t(title))}</h2><ul class="rows">${rows}</ul></section>`;
  const dates = new Intl.DateTimeFormat(reader.language, { dateStyle: 'long', timeZone: reader.zone });
  const briefRow = ({ title, proposal, shippedAt }: Exhibit['briefs'][number]): Html =>
    html`<li><div><strong>${title}</strong><small>${dates.format(shippedAt)}</small><p>${proposal}</p></div></li>`;
  const page = await html`<!doctype html>
<html lang="${reader.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${name}</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/site.css">
</head>
<body>
  <main>
    <div class="title"><h1>${name}</h1></div>
    ${industry && html`<p class="lead">${industry}</p>`}
    ${mission && html`<p>${mission}</p>`}
    ${section('showcase-shipped', briefs.map(briefRow))}
    ${section('showcase-videos', videos.map(linkRow))}
    ${section('showcase-links', links.map(linkRow))}
  </main>
</body>
</html>`;
  return new Response(page.toString(), { headers: HEADERS });
}
