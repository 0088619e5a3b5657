import { calendarServices } from '../../adapters/services/calendar/index.ts';
import { discordServices } from '../../adapters/services/discord/index.ts';
import { githubServices } from '../../adapters/services/github/index.ts';
import { homeServices } from '../../adapters/services/home/index.ts';
import { linkedinServices } from '../../adapters/services/linkedin/index.ts';
import { mailServices } from '../../adapters/services/mail/index.ts';
import { notionServices } from '../../adapters/services/notion/index.ts';
import { obsidianServices } from '../../adapters/services/obsidian/index.ts';
import { searchServices } from '../../adapters/services/search/index.ts';
import { sheetsServices } from '../../adapters/services/sheets/index.ts';
import { slackServices } from '../../adapters/services/slack/index.ts';
import { stripeServices } from '../../adapters/services/stripe/index.ts';
import { todoistServices } from '../../adapters/services/todoist/index.ts';
import { Reader, webServices } from '../../adapters/services/web/index.ts';
import { whatsappServices } from '../../adapters/services/whatsapp/index.ts';
import { youtubeServices } from '../../adapters/services/youtube/index.ts';
import type { Feature } from '../../domain/core/index.ts';
import { shipped } from '../paths.ts';

const reader = new Reader(shipped('dist/reader.js'));

/** The handlers and accounts of outside services. */
export const services: Feature[] = [
  webServices(reader),
  mailServices(reader),
  calendarServices,
  sheetsServices,
  githubServices,
  searchServices(reader),
  todoistServices,
  notionServices,
  obsidianServices,
  homeServices,
  slackServices,
  discordServices,
  whatsappServices,
  stripeServices,
  youtubeServices,
  linkedinServices,
];
