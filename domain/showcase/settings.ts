/** Setting a showcase up. Only the company's creator sees any of it. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Company, companyIdIn, itemId, part, partOf, to } from '../companies/index.ts';
import { type Core, dotted, fold, found, Refusal, type Session, type Text, t, when } from '../core/index.ts';
import { uploadedVideos } from '../media/index.ts';
import { shippedBriefs } from '../product/index.ts';
import { cardOf, type FieldOption, field, listOf } from '../resources/index.ts';
import { discretionFor, type Link, saveShowcase, showcaseOf, showcasesTable } from './showcase.ts';

export const PAGE = 'page';
/** Of briefs, of videos and of links. */
const MOST_EACH = 50;
const ADDRESS = /^[a-z0-9][a-z0-9-]{1,38}[a-z0-9]$/;

const isCreator = ({ personId }: Company, { person }: Session): boolean => personId === person.id;

const urlOf = ({ web }: Core, address: string): string => web.address(`/showcase/${address}`);

function readAddress(typed: string): string {
  const address = fold(typed).replaceAll(' ', '-');
  if (!ADDRESS.test(address)) throw new Refusal(t('showcase-address-hint'));
  return address;
}

const webLink = z
  .url({ protocol: /^https?$/, error: 'expected an address that starts with https://' })
  .max(2000)
  .refine((url) => /^https?:\/\/[^\s/@]+([/?#]\S*)?$/i.test(url), 'expected an address with no spaces or password');

function readLink(typed: string): string {
  const { data } = webLink.safeParse(typed.trim());
  if (!data) throw new Refusal(t('showcase-link-hint'));
  return data;
}

async function offered(core: Core, { id }: Company): Promise<Record<'briefs' | 'videos', FieldOption[]>> {
  const briefs = await shippedBriefs(core, id).select('id', 'title');
  return {
    briefs: briefs.map(({ id: value, title }) => ({ value, label: title })),
    videos: (await uploadedVideos(core, id)).map(({ id: value, title, privacy }) => ({
      value,
      label: dotted(title, privacy === 'private' && t('showcase-video-private')),
    })),
  };
}

const chosen = z.array(z.int()).max(MOST_EACH).default([]);

export const page = part({
  name: 'showcase',
  summary: `A company's public page. It is on while it has an address. briefs and videos are what it shows.`,
  schema: z.object({ address: z.string().regex(ADDRESS).optional(), briefs: chosen, videos: chosen }),
  needs: 'own',
  back: (id) => partOf(companyIdIn(id), 'output'),
  keys: (company, session) => when(isCreator(company, session), PAGE),
  async read(company, key, session) {
    if (key !== PAGE || !isCreator(company, session)) return undefined;
    const { address, briefs, videos } = await showcaseOf(session.core, company);
    return { ...(address && { address }), briefs, videos };
  },
  async write(_draft, _key, state, { core, company }) {
    const { address = null, ...shown } = found(state);
    const options = await offered(core, company);
    for (const list of ['briefs', 'videos'] as const)
      if (!shown[list].every((id) => options[list].some(({ value }) => value === id)))
        throw new Refusal(t('showcase-not-offered'));
    if (address && (await showcasesTable(core).where({ address }).whereNot({ companyId: company.id }).first()))
      throw new Refusal(t('showcase-address-taken'));
    await saveShowcase(core, company, { address, ...shown });
    return address ? [t('showcase-on', { url: urlOf(core, address) })] : [];
  },
  title: (_state, { company }) => dotted(company.name, t('resource-showcase')),
  async fields({ core, company }) {
    const { briefs, videos } = await offered(core, company);
    const address = { parse: readAddress, hint: t('showcase-address-hint'), unset: t('showcase-address-off') };
    return [
      field.text('address', t('showcase-address'), address),
      ...when(briefs.length, field.someOf('briefs', t('showcase-briefs'), briefs)),
      ...when(videos.length, field.someOf('videos', t('showcase-videos'), videos)),
    ];
  },
  async card(_key, { core, company }) {
    const { address } = await showcaseOf(core, company);
    const state: Text[] = address
      ? [t('showcase-on', { url: urlOf(core, address) }), ...when(core.web.local, t('showcase-local'))]
      : [t('showcase-off')];
    return { lines: state, choices: [to(t('showcase-links'), listOf('showcase-link', String(company.id)))] };
  },
});

const keyOf = ({ url }: Link): string => createHash('sha256').update(url).digest('hex').slice(0, 8);

const linksFor = async (company: Company, session: Session): Promise<Link[]> =>
  isCreator(company, session) ? (await showcaseOf(session.core, company)).links : [];

export const link = part({
  name: 'showcase-link',
  summary: `A link on a company's public page.`,
  schema: z.object({ url: webLink, title: z.string().trim().min(1).max(200) }),
  needs: 'own',
  removal: 'undoable',
  create: { asks: ['url', 'title'], fixed: ['url'], key: keyOf },
  keys: async (company, session) => (await linksFor(company, session)).map(keyOf),
  read: async (company, key, session) => (await linksFor(company, session)).find((each) => keyOf(each) === key),
  async write(_draft, key, state, { core, company }) {
    const { links } = await showcaseOf(core, company);
    const at = links.findIndex((each) => keyOf(each) === key);
    links.splice(at < 0 ? links.length : at, 1, ...(state ? [state] : []));
    if (links.length > MOST_EACH) throw new Refusal(t('showcase-too-many', { most: MOST_EACH }));
    if (state && !(await discretionFor(core, company)).mayLink(state.url)) throw new Refusal(t('showcase-link-names'));
    await saveShowcase(core, company, { links });
  },
  title: ({ title }) => title,
  sentence: ({ title, url }) => dotted(title, url),
  fields: () => [
    field.text('url', t('showcase-link-url'), { parse: readLink, hint: t('showcase-link-hint') }),
    field.text('title', t('showcase-link-title')),
  ],
  listing: (at) => ({
    choices: when(isCreator(at.company, at), to(t('back'), cardOf(page.name, itemId(at.company, PAGE)))),
  }),
});
