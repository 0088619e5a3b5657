import type { Feature, Pack } from '../core/index.ts';
import { browserPack } from './browser.ts';
import { calendarPack } from './calendar.ts';
import { codePack, codingPack } from './code.ts';
import { companyPack } from './company.ts';
import { costsPack } from './costs.ts';
import { discordPack } from './discord.ts';
import { githubPack } from './github.ts';
import { homePack } from './home.ts';
import { mailPack } from './mail.ts';
import { mediaPack } from './media.ts';
import { memoryPack } from './memory.ts';
import { messagesPack } from './messages.ts';
import { notionPack } from './notion.ts';
import { obsidianPack } from './obsidian.ts';
import { publishingPack } from './publishing.ts';
import { remindersPack } from './reminders.ts';
import { sheetsPack } from './sheets.ts';
import { slackPack } from './slack.ts';
import { stripePack } from './stripe.ts';
import { todoistPack } from './todoist.ts';
import { searchPack, webPack } from './web.ts';

export { browser } from './browser.ts';
export { calendar } from './calendar.ts';
export { code } from './code.ts';
export { company } from './company.ts';
export { costs } from './costs.ts';
export { discord } from './discord.ts';
export { github } from './github.ts';
export { ha } from './home.ts';
export { gmail } from './mail.ts';
export * from './mail-query.ts';
export { media } from './media.ts';
export { memory } from './memory.ts';
export { ask, audio, notify, telegram, whatsapp } from './messages.ts';
export { notion } from './notion.ts';
export { obsidian } from './obsidian.ts';
export { linkedin, publish, youtube } from './publishing.ts';
export { reminder } from './reminders.ts';
export { sheets } from './sheets.ts';
export { slack } from './slack.ts';
export { stripe } from './stripe.ts';
export { todoist } from './todoist.ts';
export { http, rss, web } from './web.ts';

export const packs: Pack[] = [
  messagesPack,
  remindersPack,
  memoryPack,
  webPack,
  searchPack,
  mailPack,
  calendarPack,
  sheetsPack,
  todoistPack,
  notionPack,
  obsidianPack,
  homePack,
  slackPack,
  discordPack,
  githubPack,
  stripePack,
  browserPack,
  codePack,
  codingPack,
  mediaPack,
  publishingPack,
  companyPack,
  costsPack,
];

/** Declares every action, so that routines, traces and company files can name it. Other features perform them. */
export const catalogue: Feature = { packs };
