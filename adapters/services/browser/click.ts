/** A yes to a click holds for the page, the button and the filled-in form that the card showed. */
import { isDeepStrictEqual } from 'node:util';
import type { Page } from 'playwright-core';
import { z } from 'zod';
import { browser } from '../../../domain/catalogue/index.ts';
import { type Call, OutcomeUnknown, Refusal, t } from '../../../domain/core/index.ts';
import { type Element, elementsOf, PATIENCE, setValue } from './elements.ts';
import { visitTo } from './hosts.ts';
import { type Session, settle } from './session.ts';

const intended = z.object({
  click: z.string(),
  leads_to: z.string().optional(),
  on_page: z.string(),
  filled: z.record(z.string(), z.string()),
});

type Click = z.output<typeof intended>;

export const describeClick = (page: Page, { name, href }: Element, elements: Element[]): Click => ({
  click: name,
  ...(href && { leads_to: href }),
  on_page: page.url(),
  filled: Object.fromEntries(elements.flatMap((field) => (field.value ? [[field.name, field.value]] : []))),
});

async function targetOn(page: Page | undefined, shown: Click): Promise<Element | undefined> {
  if (page?.url() !== shown.on_page) return undefined;
  const elements = await elementsOf(page);
  const target = elements.find(({ name }) => name === shown.click);
  return target && isDeepStrictEqual(describeClick(page, target, elements), shown) ? target : undefined;
}

/** The answer may come days later, when the browser has closed or moved on. */
async function reopen(session: Session, call: Call, shown: Click): Promise<Page> {
  const page = await session.begin(visitTo(shown.on_page, browser.open, call));
  await session.load(page, new URL(shown.on_page));
  for (const field of await elementsOf(page)) {
    const wanted = shown.filled[field.name] ?? '';
    // A radio button is cleared by choosing another.
    if (field.value !== undefined && field.value !== wanted && (wanted || field.role !== 'radio'))
      await setValue(field, wanted);
  }
  return page;
}

/** Returns the window to look at afterwards. */
export async function click(session: Session, call: Call): Promise<Page> {
  const shown = intended.parse(call.prepared);
  const target = (await targetOn(session.page, shown)) ?? (await targetOn(await reopen(session, call, shown), shown));
  if (!target) throw new Refusal(t('browser-changed'));
  const { locator, name } = target;
  await locator.click({ ...PATIENCE, trial: true }).catch((cause: unknown) => {
    throw new Refusal(t('browser-not-clickable', { name }), { cause });
  });
  await locator.click().catch((cause: unknown) => {
    throw new OutcomeUnknown(t('browser-stuck'), { cause });
  });
  // A load state is only reached once, so what the click fetches without leaving the page needs a moment of its own.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const page = session.page ?? locator.page();
  await settle(page);
  return page;
}
