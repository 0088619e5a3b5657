import type { Knex } from 'knex';
import type { UploadRow } from '../../db/schema/media.ts';
import type { Core } from '../core/index.ts';

interface UploadedVideo extends Pick<UploadRow, 'id' | 'title' | 'privacy'> {
  url: string;
}

export const uploadsTable = ({ db }: Core): Knex.QueryBuilder<UploadRow, UploadRow[]> => db.table<UploadRow>('uploads');

export const watchUrl = (video: string): string => `https://www.youtube.com/watch?v=${encodeURIComponent(video)}`;

/** What a company has on YouTube, newest first. Only those whose `privacy` is not `private` can be watched by others. */
export async function uploadedVideos(core: Core, companyId: number): Promise<UploadedVideo[]> {
  const rows = await uploadsTable(core).where({ companyId }).orderBy('id', 'desc');
  return rows.flatMap(({ id, title, privacy, video }) => (video ? { id, title, privacy, url: watchUrl(video) } : []));
}
