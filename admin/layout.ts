import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Line, mayUse, type Text } from '../domain/core/index.ts';
import { type Outcome, tr, type Viewer, type Visit, words } from './visit.ts';

/** What hono's `html` makes. It escapes every string that is put into it. */
export type Html = ReturnType<typeof html>;

interface Contents {
  title: Text;
  /** Beside the title. */
  badge?: Html;
  /** A sentence under the title. */
  lead?: Text;
  /** The page above this one. */
  up?: { path: string; label: Text };
  body?: Html | Html[];
  /** Files in admin/assets. The content security policy allows no inline script or style. */
  assets?: string[];
  /** It takes the window's whole width. */
  wide?: boolean;
  status?: ContentfulStatusCode;
}

/** A View's lines, as text. */
export const paragraphs = (c: Visit, lines: Line[]): Html[] =>
  lines.map((line) => {
    if (typeof line === 'string') return html`<p>${line}</p>`;
    if ('code' in line) return html`<p><code class="copy">${line.code}</code></p>`;
    if ('markdown' in line) return html`<p>${line.markdown}</p>`;
    if ('title' in line) return html`<p><strong>${words(c, line.title)}</strong></p>`;
    return 'bullet' in line ? html`<p class="bullet">${words(c, line.bullet)}</p>` : html`<p>${words(c, line)}</p>`;
  });

export const notice = (c: Visit, { ok, lines }: Outcome): Html =>
  html`<div class="notice ${ok ? 'good' : 'bad'}" role="${ok ? 'status' : 'alert'}">${paragraphs(c, lines)}</div>`;

const asset = (name: string): Html =>
  name.endsWith('.css')
    ? html`<link rel="stylesheet" href="/assets/${name}">`
    : html`<script type="module" src="/assets/${name}"></script>`;

function navigation(c: Visit, { person }: Viewer): Html {
  const links = c.var.menu
    .filter((item) => mayUse(person, item))
    .map(({ path, label }) => {
      const current = c.req.path.startsWith(path) ? 'page' : 'false';
      return html`<a href="${path}" aria-current="${current}">${tr(c, label)}</a>`;
    });
  return html`<nav aria-label="${tr(c, 'admin-menu')}">${links}</nav>
    <a class="who" href="/account" aria-current="${c.req.path === '/account' ? 'page' : 'false'}">${person.name}</a>`;
}

/** A whole page, with the outcome of the form that led to it. */
export async function page(
  c: Visit,
  { title, badge, lead, up, body, assets = [], wide, status }: Contents,
): Promise<Response> {
  const viewer: Viewer | undefined = c.var.viewer;
  const outcome = viewer?.memory.outcome;
  delete viewer?.memory.outcome;
  return c.html(
    html`<!doctype html>
<html lang="${c.var.reader.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${words(c, title)} · Retinue</title>
  <link rel="icon" href="/assets/icon.svg">
  ${['site.css', ...assets].map(asset)}
</head>
<body class="${viewer ? (wide ? 'wide' : '') : 'door'}">
  ${viewer && html`<a class="skip" href="#main">${tr(c, 'admin-skip')}</a>`}
  <header>
    <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="26" height="26">Retinue</a>
    ${viewer && navigation(c, viewer)}
  </header>
  <main id="main">
    ${up && html`<a class="up" href="${up.path}">${words(c, up.label)}</a>`}
    <div class="title"><h1>${words(c, title)}</h1>${badge}</div>
    ${lead && html`<p class="lead">${words(c, lead)}</p>`}
    ${outcome && outcome.lines.length > 0 && notice(c, outcome)}
    ${body}
  </main>
</body>
</html>`,
    status ?? 200,
  );
}

/** A form that posts to `action` with the viewer's CSRF token. A script sends that as the header `x-csrf`. */
export const form = (c: Visit, action: string, inside: Html | Html[]): Html =>
  html`<form method="post" action="${action}"><input type="hidden" name="csrf" value="${c.var.viewer.csrf}">${inside}</form>`;

export const button = (c: Visit, label: Text, style: 'primary' | 'plain' | 'danger' = 'plain'): Html =>
  html`<button class="${style}">${words(c, label)}</button>`;

export const card = (c: Visit, title: Text, inside: Html | Html[]): Html =>
  html`<section class="card"><h2>${words(c, title)}</h2>${inside}</section>`;

/** A card with no heading. */
export const panel = (inside: Html | Html[]): Html => html`<div class="card">${inside}</div>`;

/** A row of buttons. */
export const actions = (inside: Html | Html[]): Html => html`<div class="actions">${inside}</div>`;

/** For a name that is written to stand inside a sentence. */
export const capital = (c: Visit, text: Text): string => words(c, text).replace(/^./, (first) => first.toUpperCase());

export type Tone = 'good' | 'bad' | 'wait' | 'plain';

export const badge = (c: Visit, label: Text, tone: Tone = 'plain'): Html =>
  html`<span class="badge ${tone}">${words(c, label)}</span>`;

export interface Row {
  name: Text;
  path?: string;
  detail?: Text | undefined;
  /** At its far end: a badge or a button. */
  end?: Html | undefined;
}

/** A list of things, or `empty` when there are none. */
export function rows(c: Visit, items: Row[], empty: Text = ''): Html {
  if (items.length === 0) return html`<p class="quiet">${words(c, empty)}</p>`;
  const row = ({ name, path, detail, end }: Row): Html => html`<li>
    <div>${path ? html`<a href="${path}">${words(c, name)}</a>` : html`<strong>${words(c, name)}</strong>`}
    ${detail && html`<small>${words(c, detail)}</small>`}</div>${end}</li>`;
  return html`<ul class="rows">${items.map(row)}</ul>`;
}
