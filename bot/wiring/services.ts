import { calendarServices } from '../../adapters/services/calendar/index.ts';
import { githubServices } from '../../adapters/services/github/index.ts';
import { mailServices } from '../../adapters/services/mail/index.ts';
import { sheetsServices } from '../../adapters/services/sheets/index.ts';
import { webServices } from '../../adapters/services/web/index.ts';
import type { Feature } from '../../domain/core/index.ts';

/** The handlers and accounts of outside services. */
export const services: Feature[] = [webServices, mailServices, calendarServices, sheetsServices, githubServices];
