import type { Page } from 'playwright-core';
import { z } from 'zod';
import { browser, media } from '../../../domain/catalogue/index.ts';
import { type Call, clip, type Handler, handler, Refusal, t } from '../../../domain/core/index.ts';
import type { Browser, Publisher } from '../../../domain/media/ports.ts';
import { forUndo } from '../rest/index.ts';
import { click, describeClick } from './click.ts';
import { type Element, elementsOf, LONGEST_VALUE, setValue, takesText } from './elements.ts';
import { visitTo } from './hosts.ts';
import { PIXEL_RATIO } from './launch.ts';
import type { Session } from './session.ts';
import { Sessions } from './sessions.ts';

const LONGEST_TEXT = 20_000;
const MOST_ELEMENTS = 300;

type Reading = z.input<typeof browser.read.output>;

const before = z.object({ page: z.string(), name: z.string(), value: z.string() });

function pageOf({ page }: Session): Page {
  if (!page) throw new Refusal(t('browser-no-page'));
  return page;
}

async function read({ blocked }: Session, page: Page): Promise<Reading> {
  const elements = (await elementsOf(page)).slice(0, MOST_ELEMENTS);
  return {
    url: page.url(),
    title: clip(await page.title(), 300),
    ...(blocked.length > 0 && { blocked }),
    text: clip(await page.locator(':root').innerText(), LONGEST_TEXT),
    elements: elements.map(({ ref, role, name, value, options }) => ({ ref, role, name, value, options })),
  };
}

async function find(session: Session, ref: string): Promise<{ page: Page; element: Element; elements: Element[] }> {
  const page = pageOf(session);
  const elements = await elementsOf(page);
  const element = elements.find((each) => each.ref === ref.trim());
  if (!element) throw new Refusal(t('browser-no-element'));
  return { page, element, elements };
}

function handlersOf(sessions: Sessions): Handler[] {
  const fill = (call: Call, ref: string, value: string, fits: (field: Element) => unknown): Promise<{ ok: true }> =>
    sessions.use(call, async (session) => {
      if (value.length > LONGEST_VALUE) throw new Refusal(t('media-text-too-long', { most: LONGEST_VALUE }));
      const { page, element } = await find(session, ref);
      if (!fits(element)) throw new Refusal(t('browser-not-set', { name: element.name }));
      await call.keep({ page: page.url(), name: element.name, value: element.value });
      await setValue(element, value);
      return { ok: true };
    });
  const undo = ({ memo }: { memo: unknown }, call: Publisher): Promise<void> =>
    sessions.use(call, async ({ page }) => {
      const was = forUndo(before, memo);
      const field = page?.url() === was.page && (await elementsOf(page)).find(({ name }) => name === was.name);
      if (!field) throw new Refusal(t('browser-left'));
      await setValue(field, was.value);
    });

  const handlers = [
    handler(browser.open, {
      perform: ({ url }, call) =>
        sessions.use(call, async (session) => {
          const page = await session.begin(visitTo(url, browser.open, call));
          await session.load(page, new URL(url));
          return read(session, page);
        }),
    }),
    handler(browser.read, {
      perform: (_args, call) => sessions.use(call, (session) => read(session, pageOf(session))),
    }),
    handler(browser.follow, {
      // It goes to the link's address rather than clicking it, so none of the link's scripts run.
      perform: ({ ref }, call) =>
        sessions.use(call, async (session) => {
          const { page, element } = await find(session, ref);
          if (!element.href) throw new Refusal(t('browser-not-link', { name: element.name }));
          await session.load(page, new URL(element.href));
          return read(session, page);
        }),
    }),
    handler(browser.type, {
      effect: 'idempotent',
      perform: ({ ref, text }, call) => fill(call, ref, text, takesText),
      undo,
    }),
    handler(browser.choose, {
      effect: 'idempotent',
      perform: ({ ref, value }, call) => fill(call, ref, value, ({ options }) => options),
      undo,
    }),
    handler(browser.click, {
      prepare: ({ ref }, call) =>
        sessions.use(call, async (session) => {
          const { page, element, elements } = await find(session, ref);
          return describeClick(page, element, elements);
        }),
      perform: (_args, call) =>
        sessions.use(call, async (session) => {
          const page = await click(session, call);
          // The click has happened, whether or not what followed can be read.
          return read(session, page).catch(() => ({ url: page.url(), title: '', text: '', elements: [] }));
        }),
    }),
  ];
  return handlers.map((each) => ({ ...each, available: ({ memberId }) => memberId !== undefined }));
}

/** The system's Chromium, with a profile for each agent. Nothing is loaded or started until one browses. */
export function chromiumBrowser(): Browser {
  const sessions = new Sessions();
  return {
    handlers: handlersOf(sessions),
    capture: (call, url, { width, height }) =>
      sessions.use(call, async (session) => {
        const page = await session.begin(visitTo(url, media.capture, call));
        await page.setViewportSize({ width: width / PIXEL_RATIO, height: height / PIXEL_RATIO });
        await session.load(page, new URL(url));
        return { png: await page.screenshot({ animations: 'disabled' }), blocked: session.blocked };
      }),
    close: (folder) => sessions.close(folder),
  };
}
