import type { Voice } from '../audio/ports.ts';
import type { Feature } from '../core/index.ts';
import { discard, sweep, sweepStrays } from './library.ts';
import { making, VIDEOS } from './making.ts';
import type { Browser, CompanyPage, Studio, VideoHost } from './ports.ts';
import { assisted, postOnPage } from './posting.ts';
import { mediaControls, mediaSections } from './views.ts';
import { channelHandlers } from './youtube.ts';

export { uploadedVideos } from './uploads.ts';

/** Agents' browsers, and the recordings, screenshots and videos that they make. All of it goes with its company. */
export const media = (voice: Voice, browser: Browser, studio: Studio): Feature => ({
  handlers: [...browser.handlers, ...making(voice, browser, studio)],
  controls: mediaControls,
  switches: [{ topic: VIDEOS, who: 'member' }],
  adds: mediaSections,
  on: {
    async 'company.changed'({ left }, core) {
      if (left.length > 0) core.detach(() => sweep(core, browser));
    },
    async 'company.deleted'({ id: companyId }, core) {
      await discard(core, { companyId });
      core.detach(() => sweep(core, browser));
    },
  },
  async start(core) {
    await sweep(core, browser);
    await sweepStrays(core);
  },
  stop: () => browser.close(),
});

/** What a company says in public, always with its AI disclosure. */
export const publishing = (channel: VideoHost, page: CompanyPage): Feature => ({
  handlers: [...channelHandlers(channel), postOnPage(page), assisted],
});
