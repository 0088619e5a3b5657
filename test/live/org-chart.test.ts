import { execFileSync } from 'node:child_process';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { urlIn } from '../admin/browser.ts';
import { startCompany } from '../companies/support.ts';

test('a boss is changed by dragging or by keyboard, and a phone gets a list', async () => {
  const { owner, company } = await startCompany();
  const chrome = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  });
  onTestFinished(() => chrome.close());
  const page = await (await chrome.newContext()).newPage();
  await page.goto(urlIn(await owner.say('/admin')));
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.getByRole('navigation').getByRole('link', { name: 'Companies' }).click();
  await page.getByRole('link', { name: 'Couriers' }).click();
  await page.waitForLoadState();
  const seat = (id) => page.locator(`[data-id=${id}]`);
  const bosses = async () => (await company()).agents.map(({ reports_to }) => reports_to);

  await seat('ana').dragTo(seat('cy'));
  await seat('cy').dragTo(seat('ceo'));
  await page.getByText('Cy now reports to').waitFor();
  expect(await bosses()).toEqual(['ceo', 'ana', 'ceo']);

  await page.locator('[name=memberId]').focus();
  for (const key of ['B', 'Tab', 'C', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Bo now reports to Cy').waitFor();
  expect(await bosses()).toEqual(['ceo', 'cy', 'ceo']);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const sideBySide = async () => (await seat('ana').boundingBox()).y === (await seat('cy').boundingBox()).y;
  expect(await sideBySide()).toBe(true);
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await sideBySide()).toBe(false);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
