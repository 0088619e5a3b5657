import { z } from 'zod';
import { type Company, companyFor, partOf, to } from '../companies/index.ts';
import {
  askIfSure,
  type Choice,
  type Control,
  type Core,
  choice,
  control,
  dotted,
  type Feature,
  found,
  isSure,
  paged,
  pageNumber,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { findings, passes } from './checks.ts';
import { bytesOf, discard, type Medium, mediaTable, withFile } from './library.ts';
import { uploadsTable, watchUrl } from './uploads.ts';

const titleOf = ({ title }: Medium): Text => title || t('media-untitled');
const hasPassed = ({ measures }: Medium): boolean => passes(found(measures));
const listChoice = (label: Text, companyId: number): Choice => choice(label, 'media.list', { companyId });

/** A video, with what its checks found. */
export async function videoCard(core: Core, company: Company, video: Medium): Promise<View> {
  const upload = await uploadsTable(core).where({ mediaId: video.id }).first();
  return withFile(core, video, {
    lines: [
      { title: titleOf(video) },
      dotted(company.name, company.member(video.memberId)?.name, { time: video.createdAt }),
      ...findings(found(video.measures)),
      ...(upload?.video ? [t('media-on-youtube', { privacy: upload.privacy, url: watchUrl(upload.video) })] : []),
    ],
  });
}

const list = control({
  name: 'media.list',
  who: 'member',
  input: z.object({ companyId: z.int(), page: pageNumber }),
  async perform({ companyId, page }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const videos = mediaTable(core).where({ companyId, kind: 'video' }).orderBy('id', 'desc');
    const { rows, more } = await paged<Medium>(videos, page, { control: 'media.list', args: { companyId } });
    const hasSources = await mediaTable(core).where({ companyId }).whereNot({ kind: 'video' }).first('id');
    const megabytes = Math.ceil((await bytesOf(core, companyId)) / 1e6);
    return {
      lines: [
        { title: dotted(company.name, t('media-title')) },
        ...when(rows.length === 0, t('media-none')),
        ...rows.map((video) => ({
          bullet: dotted(titleOf(video), t(hasPassed(video) ? 'media-passed' : 'media-failed')),
        })),
        ...when(megabytes, t('media-space', { megabytes })),
      ],
      choices: [
        ...rows.map((video) => choice(titleOf(video), 'media.show', { id: video.id })),
        ...more,
        ...when(hasSources && may('configure'), choice(t('media-clear'), 'media.delete', { companyId })),
        to(t('back'), partOf(companyId, 'output')),
      ],
    };
  },
});

const show = control({
  name: 'media.show',
  who: 'member',
  outside: true,
  input: z.object({ id: z.int() }),
  async perform({ id }, session) {
    const video = found(await mediaTable(session.core).where({ id, kind: 'video' }).first());
    const { companyId } = video;
    const { company, may } = await companyFor(session, companyId);
    return {
      ...(await videoCard(session.core, company, video)),
      choices: [
        ...when(may('configure'), choice(t('media-delete'), 'media.delete', { companyId, id })),
        listChoice(t('back'), companyId),
      ],
    };
  },
});

/** Deletes one video or, without an id, all the recordings and screenshots. */
const remove = control({
  name: 'media.delete',
  who: 'member',
  input: z.object({ companyId: z.int(), id: z.int().optional(), sure: isSure }),
  async perform({ companyId, id, sure }, session) {
    const { core } = session;
    await companyFor(session, companyId, 'configure');
    const video = id === undefined ? undefined : found(await mediaTable(core).where({ id, companyId }).first());
    const back = listChoice(t('back'), companyId);
    if (!sure) {
      const question = video ? t('media-delete-sure', { title: titleOf(video) }) : t('media-clear-sure');
      return askIfSure(question, choice(t('media-delete-yes'), 'media.delete', { companyId, id }), back);
    }
    for (const which of video ? [{ id }] : ([{ kind: 'voice' }, { kind: 'image' }] as const))
      await discard(core, { companyId, ...which });
    return { lines: [t('media-deleted')], choices: [back] };
  },
});

export const mediaControls: Control[] = [list, show, remove];

export const mediaSections: Feature['adds'] = {
  async 'company.output'({ company }, { core }) {
    const films = company.agents.some((agent) => company.capabilitiesOf(agent).includes('media.render'));
    const any = films || (await mediaTable(core).where({ companyId: company.id }).first('id'));
    return { choices: when(any, listChoice(t('media-title'), company.id)) };
  },
  async 'company.performance'({ company, member }, { core }) {
    const videos = await mediaTable(core).where({ companyId: company.id, kind: 'video', memberId: member.id });
    const counts = { passed: videos.filter(hasPassed).length, count: videos.length };
    return { lines: when(counts.count, t('media-performance', counts)) };
  },
};
