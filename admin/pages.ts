import { accounts } from './accounts.ts';
import { channels } from './channels.ts';
import { companies } from './companies.ts';
import { devices } from './devices.ts';
import { home } from './home.ts';
import { house } from './house.ts';
import { models } from './models.ts';
import { routines } from './routines.ts';
import type { Page } from './visit.ts';

/** Everything behind sign-in, in the order of the menu. */
export const pages: Page[] = [companies, home, house, routines, accounts, channels, models, devices];
