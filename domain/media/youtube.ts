import { z } from 'zod';
import type { UploadRow } from '../../db/schema/media.ts';
import { youtube } from '../catalogue/index.ts';
import { type Call, found, type Handler, handler, OutcomeUnknown, Refusal, t } from '../core/index.ts';
import { requirePass } from './checks.ts';
import { disclosed } from './disclosure.ts';
import { fileOf, mediumOf, plainLine } from './library.ts';
import type { Publisher, VideoHost } from './ports.ts';
import { uploadsTable, watchUrl } from './uploads.ts';

/** YouTube's limits, from its reference for the `videos` resource. */
const [DESCRIPTION_BYTES, TAG_CHARACTERS] = [5000, 500];

const details = z.object({
  title: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  made_for_kids: z.boolean(),
});

type Uploaded = z.input<typeof youtube.upload.output>;

/** YouTube refuses angle brackets, so their look-alikes stand in. */
const unbracketed = (text: string): string => text.replaceAll('<', '‹').replaceAll('>', '›');
const asTitle = (text: string): string => unbracketed(plainLine(text));

/** An id, or any of the addresses that hold one. */
const idIn = (video: string): string => /(?:[?&]v=|youtu\.be\/|\/shorts\/)([\w-]+)/.exec(video)?.[1] ?? video.trim();

const uploadsOf = ({ core, scope }: Publisher, video: string): ReturnType<typeof uploadsTable> =>
  uploadsTable(core).where({ companyId: found(scope.companyId), video: idIn(video) });

/** Only what the company uploaded is known to have passed its checks and to carry the disclosure. */
async function ownUpload(call: Call, video: string): Promise<UploadRow> {
  const upload = await uploadsOf(call, video).first();
  if (!upload) throw new Refusal(t('youtube-not-ours'));
  return upload;
}

async function prepareUpload(args: z.output<typeof youtube.upload.input>, call: Call): Promise<object> {
  const video = await mediumOf(call, args.media, 'video');
  requirePass(found(video.measures));
  const title = asTitle(args.title);
  if (!title) throw new Refusal(t('youtube-no-title'));
  const description = unbracketed(await disclosed(call, args.description ?? ''));
  const excess = Buffer.byteLength(description) - DESCRIPTION_BYTES;
  if (excess > 0) throw new Refusal(t('publish-too-long', { excess }));
  const tags = (args.tags ?? []).map(asTitle);
  if (tags.map((tag) => (tag.includes(' ') ? `"${tag}"` : tag)).join().length > TAG_CHARACTERS)
    throw new Refusal(t('youtube-too-many-tags', { most: TAG_CHARACTERS }));
  return { video: video.title || undefined, title, description, tags, made_for_kids: args.made_for_kids ?? false };
}

/** Goes on from wherever an earlier try of this video got to, so that it never reaches the channel twice. */
async function upload(host: VideoHost, mediaId: string, call: Call): Promise<Uploaded> {
  const { core, idempotencyKey: key } = call;
  const medium = await mediumOf(call, mediaId, 'video');
  const row = (): ReturnType<typeof uploadsTable> => uploadsTable(core).where({ mediaId: medium.id });
  const arrived = async (video: string): Promise<Uploaded> => {
    await row().update({ video });
    return { video, url: watchUrl(video), privacy: 'private' };
  };

  const earlier = await row().first();
  if (earlier) {
    const { video, session } = earlier;
    const progress = video ? { video, received: medium.bytes } : await host.progress(call, session, medium.bytes);
    if (progress?.video) {
      const result = await arrived(progress.video);
      if (earlier.key === key) return result;
      throw new Refusal(t('youtube-already', { url: result.url }));
    }
    if (progress && earlier.key === key)
      return arrived(await host.send(call, session, fileOf(core, medium), progress.received));
    await core.db.transaction(async () => {
      if (!progress) await call.keep({ begun: true });
      await row().delete();
    });
    if (!progress) throw new OutcomeUnknown(t('youtube-forgotten'));
  }

  const wanted = details.parse(call.prepared);
  const session = await host.begin(call, wanted, medium.bytes);
  await core.db.transaction(async () => {
    const { title, description } = wanted;
    const begun = { companyId: medium.companyId, mediaId: medium.id, key, session, title, description };
    const stored = await uploadsTable(core).insert(begun).onConflict('mediaId').ignore().returning('id');
    if (stored.length === 0) throw new Refusal(t('youtube-under-way'));
    await call.keep({ begun: true });
  });
  return arrived(await host.send(call, session, fileOf(core, medium), 0));
}

export const channelHandlers = (host: VideoHost): Handler[] => [
  handler(youtube.upload, {
    prepare: prepareUpload,
    perform: ({ media }, call) => upload(host, media, call),
    async check({ media }, call, memo) {
      if (!memo) return null;
      const { core, scope, idempotencyKey: key } = call;
      const resumable = await uploadsTable(core)
        .where({ companyId: found(scope.companyId), key })
        .first();
      return resumable && upload(host, media, call);
    },
    async undo({ result: { video } }, call) {
      if (!video) throw new Refusal(t('service-undo-by-hand'));
      const stats = await host.stats(call, video);
      if (stats && stats.privacy !== 'private') throw new Refusal(t('youtube-not-private'));
      if (stats) await host.remove(call, video);
      await uploadsOf(call, video).delete();
    },
  }),
  handler(youtube.publish, {
    effect: 'idempotent',
    async prepare({ video }, call) {
      const { title, description } = await ownUpload(call, video);
      return { url: watchUrl(idIn(video)), title, description };
    },
    async perform({ video }, call) {
      await ownUpload(call, video);
      await host.publish(call, idIn(video));
      await uploadsOf(call, video).update({ privacy: 'public' });
      return { ok: true, url: watchUrl(idIn(video)) };
    },
  }),
  handler(youtube.stats, {
    async perform({ video }, call) {
      const stats = await host.stats(call, idIn(video));
      if (!stats) throw new Refusal(t('youtube-no-video'));
      await uploadsOf(call, video).update({ privacy: stats.privacy });
      return stats;
    },
  }),
];
