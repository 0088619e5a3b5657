import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Chart, Seat } from '../domain/companies/index.ts';
import { dotted, t } from '../domain/core/index.ts';
import { button, card, form, type Html, page, rows } from './layout.ts';
import { type Page, posted, read, type Site, submit, tr, type Visit, words } from './visit.ts';

const KEY = html`<svg viewBox="-10 -8 20 16" aria-hidden="true"><circle cx="-4.5" r="3.5"/><path d="M-1 0H8V4M4 0V3"/></svg>`;

/** Drawn, since the content security policy allows no inline style. */
const swatch = (colour: string): Html =>
  html`<svg class="swatch" viewBox="0 0 1 1" aria-hidden="true"><rect width="1" height="1" fill="${colour}"/></svg>`;

const mark = (style: string, meaning: string, inside: Html | number | string = ''): Html =>
  html`<span class="mark ${style}" role="img" aria-label="${meaning}" title="${meaning}">${inside}</span>`;

function branch(c: Visit, seat: Seat, editable: boolean): Html {
  const { id, name, title, avatar, department, working, waiting, missing, paused, reports } = seat;
  return html`<li>
    <div class="seat" data-id="${id}" draggable="${String(editable && seat.agent)}">
      <span class="avatar" aria-hidden="true">${swatch(seat.colour)}<span>${avatar ?? [...name][0]}</span></span>
      <span class="named"><strong>${name}</strong><small>${title}</small><small>${department}</small></span>
      <span class="marks">
        ${working && mark('working', tr(c, 'company-working-on', { title: working }))}
        ${waiting > 0 && mark('wait', tr(c, 'company-waiting', { count: waiting }), waiting)}
        ${missing && mark('wait', words(c, missing), KEY)}
        ${paused && mark('paused', tr(c, 'company-paused'))}
      </span>
    </div>
    ${reports.length > 0 && html`<ul>${reports.map((report) => branch(c, report, editable))}</ul>`}
  </li>`;
}

const everyone = (seat: Seat): Seat[] => [seat, ...seat.reports.flatMap(everyone)];

/** The way for a keyboard or a phone. A drag fills in this same form. */
function mover(c: Visit, top: Seat): Html {
  const options = (seats: Seat[]): Html[] =>
    seats.map(({ id, name, title }) => html`<option value="${id}">${words(c, dotted(name, title))}</option>`);
  const seats = everyone(top);
  const fields = html`<div class="mover">
    <label>${tr(c, 'company-agent')}<select name="memberId">${options(seats.filter(({ agent }) => agent))}</select></label>
    <label>${tr(c, 'company-boss')}<select name="bossId">${options(seats)}</select></label>
    ${button(c, t('company-page-move'), 'primary')}
  </div>`;
  return card(c, t('company-page-change-boss'), form(c, `${c.req.path}/move`, fields));
}

const routes = new Hono<Site>()
  .get('/companies', async (c) => {
    const all = await read<{ id: number; name: string; agents: number }[]>(c, 'company.charts');
    const items = all.map(({ id, name, agents }) => ({
      name,
      path: `/companies/${id}`,
      detail: t('company-agents', { count: agents }),
    }));
    return page(c, {
      title: t('resource-company'),
      body: card(c, t('company-page-charts'), rows(c, items, t('company-page-none'))),
    });
  })
  .get('/companies/:companyId', async (c) => {
    const { name, departments, top, editable } = await read<Chart & { editable: boolean }>(
      c,
      'company.chart',
      c.req.param(),
    );
    const movable = editable && top.reports.length > 0;
    const legend = html`<ul class="legend">
      ${departments.map((department) => html`<li>${swatch(department.colour)}${department.name}</li>`)}
      <li><span class="mark working"></span>${tr(c, 'company-legend-working')}</li>
      <li><span class="mark wait" aria-hidden="true">1</span>${tr(c, 'company-legend-waiting')}</li>
      <li><span class="mark wait">${KEY}</span>${tr(c, 'company-legend-missing')}</li>
    </ul>`;
    const chart = html`<section class="chart" tabindex="0" aria-label="${tr(c, 'company-chart')}"><ul>${branch(c, top, editable)}</ul></section>`;
    return page(c, {
      title: name,
      lead: movable ? t('company-page-lead') : undefined,
      up: { path: '/companies', label: t('resource-company') },
      wide: true,
      assets: ['chart.css', 'chart.js'],
      body: [chart, legend, ...(movable ? [mover(c, top)] : [])],
    });
  })
  .post('/companies/:companyId{[0-9]+}/move', async (c) => {
    const { companyId } = c.req.param();
    return submit(c, { control: 'company.move', args: { ...(await posted(c)), companyId } }, `/companies/${companyId}`);
  });

/** Each company's org chart. */
export const companies: Page = { routes, menu: { path: '/companies', label: 'resource-company', who: 'member' } };
