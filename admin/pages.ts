import { account } from './account.ts';
import type { Page } from './visit.ts';

/** Everything behind sign-in, in the order of the menu. */
export const pages: Page[] = [account];
