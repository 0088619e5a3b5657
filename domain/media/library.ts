/** A company's recordings, screenshots and videos: a row each, and a folder each inside the data folder. */
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Knex } from 'knex';
import type { MediaRow } from '../../db/schema/media.ts';
import { loadCompany } from '../companies/index.ts';
import { type Call, type Core, clip, found, oneLine, Refusal, t, type View } from '../core/index.ts';
import type { Measured } from './checks.ts';
import { type Browser, folderOf, profilesOf } from './ports.ts';

export interface Medium extends MediaRow {
  measures: Measured | null;
}

type Place = Pick<Medium, 'companyId' | 'key' | 'kind'>;

/** The least that any channel takes is Discord's 10 MB. */
export const LARGEST_IN_CHAT = 9.5e6;
const FILES = 'files';
const MOST_GIGABYTES = 5;
const LONGEST_NAME = 80;
const TYPES = {
  voice: { ending: 'mp3', mime: 'audio/mpeg' },
  image: { ending: 'png', mime: 'image/png' },
  video: { ending: 'mp4', mime: 'video/mp4' },
};

/** One line with no control characters, as a title must be. */
export const plainLine = (words: string): string => oneLine(words.replace(/\p{Cc}/gu, ' '));

export const mediaTable = ({ db }: Core): Knex.QueryBuilder<Medium, Medium[]> => db.table<Medium>('media');

export const fileOf = (core: Core, { companyId, key, kind }: Place): string =>
  folderOf(core, companyId, FILES, key, `${kind}.${TYPES[kind].ending}`);

/** Where a video that is too large for a chat has a smaller copy. */
export const copyOf = (file: string): string => join(dirname(file), 'small.mp4');

export async function bytesOf(core: Core, companyId: number): Promise<number> {
  const row = await mediaTable(core).where({ companyId }).sum({ bytes: 'bytes' }).first();
  return row?.bytes ?? 0;
}

/** One of the acting company's own, by the id that its agent was given. */
export async function mediumOf({ core, scope }: Call, id: string, kind?: Medium['kind']): Promise<Medium> {
  const medium = await mediaTable(core)
    .where({ companyId: found(scope.companyId), id: Number(id) || 0 })
    .first();
  if (!medium || !existsSync(fileOf(core, medium))) throw new Refusal(t('media-unknown', { id }));
  if (kind && medium.kind !== kind) throw new Refusal(t('media-wrong-kind', { id, kind }));
  return medium;
}

/** Has `make` write a file, and keeps it. A step that is repeated after a crash gets what it made before. */
export async function produce(
  call: Call,
  kind: Medium['kind'],
  make: (file: string) => Promise<Pick<Medium, 'title'> & Partial<Pick<Medium, 'seconds' | 'measures'>>>,
  announce?: (medium: Medium) => Promise<unknown>,
): Promise<Medium> {
  const { core, scope, idempotencyKey: key } = call;
  const made = await mediaTable(core).where({ key }).first();
  if (made) return made;
  const place = { companyId: found(scope.companyId), key, kind };
  if ((await bytesOf(core, place.companyId)) > MOST_GIGABYTES * 1e9)
    throw new Refusal(t('media-full', { gigabytes: MOST_GIGABYTES }));
  const file = fileOf(core, place);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    const row = { ...place, ...(await make(file)), bytes: (await stat(file)).size, createdAt: core.clock.now() };
    call.run.signal.throwIfAborted();
    return await core.db.transaction(async () => {
      const medium = await core.db.insert<Medium>('media', { ...row, memberId: scope.memberId ?? '' });
      await announce?.(medium);
      return medium;
    });
  } catch (error) {
    await erase(dirname(file));
    throw error;
  }
}

const letterKey = (id: number): string => `media:${id}`;

/** `view` with the file attached or, past what every channel takes, with a smaller copy and where the original is. */
export async function withFile(core: Core, medium: Medium, view: View): Promise<View> {
  const original = fileOf(core, medium);
  const large = medium.bytes > LARGEST_IN_CHAT;
  const file = large ? copyOf(original) : original;
  const { ending, mime } = TYPES[medium.kind];
  const name = clip(medium.title.replace(/[\s\p{C}\\/:*?"<>|.-]+/gu, ' ').trim(), LONGEST_NAME) || medium.kind;
  const path = original.slice(core.home.length).replace(/^[\\/]/, '');
  if (!existsSync(file) || (await stat(file)).size > LARGEST_IN_CHAT)
    return { ...view, lines: [...view.lines, t(existsSync(original) ? 'media-not-sent' : 'media-lost', { path })] };
  return {
    ...view,
    key: letterKey(medium.id),
    lines: large ? [...view.lines, t('media-smaller-copy', { path })] : view.lines,
    files: [{ name: `${name}.${ending}`, mime, base64: await readFile(file, 'base64') }],
  };
}

const erase = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** Deletes media, with their files and the copies that stay in sent messages. */
export async function discard(core: Core, filter: Partial<Pick<Medium, 'id' | 'companyId' | 'kind'>>): Promise<void> {
  const { db, conversation } = core;
  const gone = await mediaTable(core).where(filter).select('id', 'companyId', 'key');
  await mediaTable(core).where(filter).delete();
  await conversation
    .letters()
    .whereIn('key', db.list(gone.map(({ id }) => letterKey(id))))
    .whereNot({ state: 'pending' })
    .update({ view: db.knex.raw("json_remove(view, '$.files')") });
  core.detach(async () => {
    for (const { companyId, key } of gone) await erase(folderOf(core, companyId, FILES, key));
  });
}

const namesIn = async (folder: string): Promise<string[]> => (existsSync(folder) ? readdir(folder) : []);

const companiesOnDisk = async (core: Core): Promise<number[]> =>
  (await namesIn(dirname(folderOf(core, 0)))).flatMap((name) => Number(/^company-(\d+)$/.exec(name)?.[1]) || []);

/** Removes the folders of companies that are gone, and the browser profiles of agents that are. */
export async function sweep(core: Core, browser: Browser): Promise<void> {
  for (const id of await companiesOnDisk(core)) {
    const company = await loadCompany(core, id);
    const left = (await namesIn(profilesOf(core, id))).filter((name) => !company?.member(name));
    for (const folder of company ? left.map((name) => profilesOf(core, id, name)) : [folderOf(core, id)]) {
      await browser.close(folder);
      await erase(folder);
    }
  }
}

/** Removes what a crash left half made or half deleted. Only for when nothing is being made. */
export async function sweepStrays(core: Core): Promise<void> {
  for (const companyId of await companiesOnDisk(core)) {
    const kept = new Set(await mediaTable(core).where({ companyId }).pluck('key'));
    const folder = folderOf(core, companyId, FILES);
    for (const key of await namesIn(folder)) if (!kept.has(key)) await erase(join(folder, key));
  }
}
