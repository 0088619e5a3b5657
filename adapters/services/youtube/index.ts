import { openAsBlob } from 'node:fs';
import { z } from 'zod';
import { type Feature, MINUTE, OutcomeUnknown, Refusal, t } from '../../../domain/core/index.ts';
import type { Publisher, VideoHost } from '../../../domain/media/ports.ts';
import { statusFailure } from '../fetch/failures.ts';
import { googleAccount } from '../google/account.ts';
import { callGoogle, fetchGoogle, googleAnswer, googleUrl } from '../google/index.ts';
import { asRead } from '../rest/index.ts';

/** Every piece but the last must be a multiple of 256 KiB. */
const PIECE = 32 * 256 * 1024;
const INCOMPLETE = 308;

// The narrower youtube.upload can neither publish nor take an upload back.
const { account, grantOf } = googleAccount('youtube', 'https://www.googleapis.com/auth/youtube');

const count = z.coerce.number().default(0);
/** All that an update can set, since it resets whatever it leaves out. `publishAt` is only for private videos. */
const status = z.object({
  privacyStatus: z.string(),
  embeddable: z.boolean().optional(),
  license: z.string().optional(),
  publicStatsViewable: z.boolean().optional(),
  selfDeclaredMadeForKids: z.boolean().optional(),
});
const video = z.object({
  status,
  statistics: z.object({ viewCount: count, likeCount: count, commentCount: count }).prefault({}),
});

const apiUrl = ({ core }: Publisher, path: string): string => googleUrl(core, 'www.googleapis.com', path);
const videosUrl = (call: Publisher, query: Record<string, string>): string =>
  apiUrl(call, `/youtube/v3/videos?${new URLSearchParams(query)}`);

async function find(call: Publisher, id: string): Promise<z.output<typeof video> | undefined> {
  const answer = await callGoogle(call, grantOf(call), videosUrl(call, { id, part: 'status,statistics' }));
  return z.object({ items: z.array(video).default([]) }).parse(answer).items[0];
}

/** Sends a piece of an upload or, without one, only asks how far it has got. */
async function put(call: Publisher, session: string, range: string, body?: Blob): ReturnType<VideoHost['progress']> {
  const init = { method: 'PUT', headers: { 'content-range': `bytes ${range}`, 'content-type': 'video/mp4' }, body };
  const response = await fetchGoogle(call, grantOf(call), session, init, { timeout: 10 * MINUTE });
  if ([INCOMPLETE, 404, 410].includes(response.status)) {
    await response.body?.cancel();
    const last = /-(\d+)$/.exec(response.headers.get('range') ?? '')?.[1];
    return response.status === INCOMPLETE ? { received: last ? Number(last) + 1 : 0 } : undefined;
  }
  const made = z.object({ id: z.string() }).safeParse(await googleAnswer(call.core, response, 'PUT'));
  if (!made.success) throw new OutcomeUnknown(t('youtube-cut'));
  return { video: made.data.id, received: 0 };
}

export const youtubeServices: Feature = { accounts: [account] };

export const youtubeChannel: VideoHost = {
  async begin(call, { made_for_kids, ...snippet }, bytes) {
    const url = apiUrl(call, '/upload/youtube/v3/videos?uploadType=resumable&part=snippet,status');
    const body = JSON.stringify({
      snippet,
      status: { privacyStatus: 'private', containsSyntheticMedia: true, selfDeclaredMadeForKids: made_for_kids },
    });
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'x-upload-content-length': String(bytes),
      'x-upload-content-type': 'video/mp4',
    };
    const response = await asRead(fetchGoogle(call, grantOf(call), url, { method: 'POST', headers, body }));
    await (response.ok ? response.body?.cancel() : googleAnswer(call.core, response, 'GET'));
    const session = response.headers.get('location') ?? '';
    // The account's token goes there, so it must be Google's own.
    if (!session.startsWith(`${new URL(url).origin}/`))
      throw new Refusal(t('service-garbled', { service: t('account-youtube') }));
    return session;
  },

  progress: (call, session, bytes) => asRead(put(call, session, `*/${bytes}`)),

  async send(call, session, file, received) {
    const whole = await openAsBlob(file);
    for (let from = received; ; ) {
      const piece = whole.slice(from, from + PIECE);
      const progress = await put(call, session, `${from}-${from + piece.size - 1}/${whole.size}`, piece);
      if (progress?.video) return progress.video;
      if (!progress || progress.received <= from || progress.received >= whole.size)
        throw new OutcomeUnknown(t('youtube-cut'));
      from = progress.received;
    }
  },

  async stats(call, id) {
    const known = await find(call, id);
    if (!known) return undefined;
    const { viewCount: views, likeCount: likes, commentCount: comments } = known.statistics;
    return { views, likes, comments, privacy: known.status.privacyStatus };
  },

  async publish(call, id) {
    const before = await find(call, id);
    if (!before) throw new Refusal(t('youtube-no-video'));
    if (before.status.privacyStatus === 'public') return;
    const json = { id, status: { ...before.status, privacyStatus: 'public', containsSyntheticMedia: true } };
    const update = callGoogle(call, grantOf(call), videosUrl(call, { part: 'status' }), { method: 'PUT', json });
    const after = await update.catch(async (error: unknown) => {
      const now = error instanceof OutcomeUnknown ? await find(call, id) : undefined;
      if (now?.status.privacyStatus !== 'public') throw error;
      return now;
    });
    if (video.parse(after).status.privacyStatus !== 'public') throw new Refusal(t('youtube-kept-private'));
  },

  async remove(call, id) {
    const response = await fetchGoogle(call, grantOf(call), videosUrl(call, { id }), { method: 'DELETE' });
    await response.body?.cancel();
    if (!response.ok && response.status !== 404) throw statusFailure(response, 'DELETE', call.core.clock.now());
  },
};
