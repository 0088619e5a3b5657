/** A page as its accessibility tree has it, which is what a screen reader would say. */
import type { Locator, Page } from 'playwright-core';
import { clip, fold, Refusal, SECOND, t } from '../../../domain/core/index.ts';

const LONGEST_NAME = 200;
const MOST_OPTIONS = 300;
export const LONGEST_VALUE = 5000;
/** For an element that is hidden, disabled or covered to become usable. */
export const PATIENCE = { timeout: 10 * SECOND };

const TYPED = ['textbox', 'searchbox', 'spinbutton', 'combobox'];
const TICKED = ['checkbox', 'radio', 'switch'];
const USABLE = [...TYPED, ...TICKED, 'link', 'button', 'listbox', 'option', 'menuitem', 'tab'];

interface Node {
  role: string;
  name?: string;
  text?: string;
  ref?: string;
  url?: string;
  baseURI?: string;
  cursor?: string;
  placeholder?: string;
  checked?: boolean | 'mixed';
  selected?: boolean;
  children?: (Node | string)[];
}

export interface Element {
  ref: string;
  role: string;
  /** Unique on its page, so that it can be found again once the page is reloaded. */
  name: string;
  /** Of a field: what it holds now. A box that is ticked holds a check mark. */
  value?: string;
  options?: string[];
  href?: string;
  locator: Locator;
}

const TICK = '✓';

const wordsIn = (node: Node | string): string =>
  typeof node === 'string' ? node : node.name || node.text || (node.children ?? []).map(wordsIn).join(' ');

const optionsIn = ({ children = [] }: Node): Node[] =>
  children.flatMap((child) => (typeof child === 'string' ? [] : child.role === 'option' ? child : optionsIn(child)));

/** The links, buttons and fields of a page and of its frames, in reading order. */
export async function elementsOf(page: Page): Promise<Element[]> {
  const elements: Element[] = [];
  const seen = new Map<string, number>();
  const visit = async (node: Node | string, base: string): Promise<void> => {
    if (typeof node === 'string') return;
    const { role, ref, url } = node;
    if (ref && (USABLE.includes(role) || node.cursor === 'pointer')) {
      const words = TYPED.includes(role) ? node.name || node.placeholder : wordsIn(node);
      const said = clip(words?.replace(/[\s\p{C}]+/gu, ' ').trim() || role, LONGEST_NAME);
      const nth = (seen.get(said) ?? 0) + 1;
      seen.set(said, nth);
      const locator = page.locator(`aria-ref=${ref}`);
      const href = url !== undefined && URL.canParse(url, base) ? new URL(url, base).href : undefined;
      elements.push({
        ref,
        role,
        name: nth > 1 ? `${said} (${nth})` : said,
        href,
        locator,
        ...(await stateOf(node, locator)),
      });
    }
    for (const child of node.children ?? []) await visit(child, node.baseURI ?? base);
  };
  const base = String(await page.evaluate('document.baseURI'));
  for (const node of (await page.ariaSnapshotJSON({ mode: 'ai' })) as Node[]) await visit(node, base);
  return elements;
}

async function stateOf(node: Node, locator: Locator): Promise<Pick<Element, 'value' | 'options'>> {
  if (TICKED.includes(node.role)) return { value: node.checked === true ? TICK : '' };
  const options = optionsIn(node);
  if (options.length > 0) {
    const chosen = options.filter(({ selected }) => selected).map(wordsIn);
    return { value: chosen.join(', '), options: options.slice(0, MOST_OPTIONS).map(wordsIn) };
  }
  if (!TYPED.includes(node.role)) return {};
  // The tree drops line ends. What is editable without being an input only has its text.
  const value = await locator.inputValue(PATIENCE).catch(() => locator.innerText(PATIENCE));
  return { value: clip(value, LONGEST_VALUE) };
}

/** Makes a field hold `value`. */
export async function setValue({ role, name, options, locator }: Element, value: string): Promise<void> {
  const label = options?.find((option) => fold(option) === fold(value));
  const setting = TICKED.includes(role)
    ? locator.setChecked(value === TICK, PATIENCE)
    : options
      ? locator.selectOption(label === undefined ? value : { label }, PATIENCE)
      : locator.fill(value, PATIENCE);
  await setting.catch((cause: unknown) => {
    throw new Refusal(t('browser-not-set', { name }), { cause });
  });
}

export const takesText = ({ role, options }: Element): boolean => TYPED.includes(role) && !options;
