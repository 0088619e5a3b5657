import { Hono } from 'hono';
import { html } from 'hono/html';
import { bullets, dotted, t } from '../domain/core/index.ts';
import type {
  Inspected,
  InspectedRun,
  RoutineSummary,
  RunSummary,
  TestResult,
  Version,
} from '../domain/inspect/index.ts';
import { data, difference, highlighted, json } from './code.ts';
import { badge, card, type Html, notice, page, panel, paragraphs, rows, type Tone } from './layout.ts';
import { type Page, read, type Site, tr, type Visit, words } from './visit.ts';

const TONES: Record<string, Tone> = {
  active: 'good',
  done: 'good',
  broken: 'bad',
  failed: 'bad',
  denied: 'bad',
  waiting: 'wait',
};

const stateBadge = (c: Visit, state: string): Html => badge(c, t('inspect-state', { state }), TONES[state]);

const runDetail = ({ cost, error }: RunSummary) => dotted({ usd: cost }, error);

function testResult(c: Visit, { test: { name, ...scenario }, problems }: TestResult, index: number): Html {
  const passed = problems.length === 0;
  return html`<details ${!passed && 'open'}>
    <summary><span>${name || tr(c, 'inspect-test', { number: index + 1 })}</span>
      ${badge(c, t(passed ? 'inspect-passes' : 'inspect-fails'), passed ? 'good' : 'bad')}</summary>
    ${paragraphs(c, bullets(problems))}${data(scenario)}
  </details>`;
}

function routinePage(c: Visit, { slug, name, state, error, definition, manifest, tests, versions, runs }: Inspected) {
  const plainWords = manifest.map(
    ({ title, items }) => html`<div><h3>${words(c, title)}</h3>${paragraphs(c, bullets(items))}</div>`,
  );
  const runRows = runs.map((run) => ({
    name: { time: run.at },
    path: `/routines/${slug}/runs/${run.id}`,
    detail: runDetail(run),
    end: stateBadge(c, run.state),
  }));
  const versionRows = versions.map(({ id, label, at }) => ({
    name: { list: label },
    path: `/routines/${slug}/versions/${id}`,
    detail: { time: at },
  }));
  return page(c, {
    title: name,
    badge: stateBadge(c, state),
    lead: definition.description,
    up: { path: '/routines', label: t('inspect-routines') },
    body: html`${error && notice(c, { ok: false, lines: [t('routine-last-error', { error })] })}
      ${card(c, t('inspect-manifest'), html`<div class="columns">${plainWords}</div>`)}
      ${card(c, t('inspect-code'), highlighted(definition.code))}
      ${card(
        c,
        t('inspect-tests'),
        tests.map((result, index) => testResult(c, result, index)),
      )}
      ${card(c, t('inspect-runs'), rows(c, runRows, t('runs-none')))}
      ${card(c, t('inspect-versions'), rows(c, versionRows))}`,
  });
}

function partsOf(snapshot: Version['after']) {
  const { code = '', tests, ...manifest } = snapshot?.definition ?? {};
  return { code, manifest: snapshot ? json(manifest) : '', tests: json(tests), settings: json(snapshot?.settings) };
}

const routes = new Hono<Site>()
  .get('/routines', async (c) => {
    const routines = (await read<RoutineSummary[]>(c, 'inspect.routines')).map(({ slug, name, state }) => ({
      name,
      path: `/routines/${slug}`,
      detail: slug,
      end: stateBadge(c, state),
    }));
    const body = panel(rows(c, routines, t('routines-none')));
    return page(c, { title: t('inspect-routines'), lead: t('inspect-lead'), body });
  })
  .get('/routines/:slug', async (c) => routinePage(c, await read(c, 'inspect.routine', c.req.param())))
  .get('/routines/:slug/versions/:id{\\d+}', async (c) => {
    const { name, label, at, ...change } = await read<Version>(c, 'inspect.version', c.req.param());
    const [before, after] = [partsOf(change.before), partsOf(change.after)];
    const body = (['code', 'manifest', 'tests', 'settings'] as const)
      .filter((part) => before[part] !== after[part])
      .map((part) => card(c, t(`inspect-${part}`), difference(before[part], after[part])));
    const up = { path: `/routines/${c.req.param('slug')}`, label: name };
    return page(c, { title: { list: label }, lead: { time: at }, up, body });
  })
  .get('/routines/:slug/runs/:id{\\d+}', async (c) => {
    const run = await read<InspectedRun>(c, 'inspect.run', c.req.param());
    const steps = run.steps.map(
      ({ what, state, args, result, error }, index) => html`<details ${error && 'open'}>
        <summary><span>${index + 1}. ${words(c, what)}</span>${stateBadge(c, state)}</summary>
        ${error && paragraphs(c, [error])}
        ${args !== undefined && html`<h3>${tr(c, 'inspect-args')}</h3>${data(args)}`}
        ${result !== undefined && html`<h3>${tr(c, 'inspect-result')}</h3>${data(result)}`}
      </details>`,
    );
    return page(c, {
      title: t('inspect-run', { time: { time: run.at } }),
      badge: stateBadge(c, run.state),
      lead: runDetail(run),
      up: { path: `/routines/${c.req.param('slug')}`, label: run.name },
      body: html`${run.event !== undefined && card(c, t('inspect-event'), data(run.event))}
        ${card(c, t('inspect-steps'), steps.length > 0 ? steps : rows(c, [], t('inspect-no-steps')))}
        ${run.log.length > 0 && card(c, t('inspect-log'), data(run.log.join('\n')))}`,
    });
  });

/** Code views. They change nothing: that is done in chat. */
export const routines: Page = { routes, menu: { path: '/routines', label: 'inspect-routines', who: 'guest' } };
