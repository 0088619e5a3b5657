/** What the world may see of a company. */
import { unescape as unescapeUrl } from 'node:querystring';
import type { Knex } from 'knex';
import type { ShowcaseRow } from '../../db/schema/product.ts';
import { type Company, loadCompany } from '../companies/index.ts';
import { type Core, type Events, fold, found, type Reader } from '../core/index.ts';
import { uploadedVideos } from '../media/index.ts';
import { shippedBriefs } from '../product/index.ts';
import { withoutNames } from './names.ts';

export type Link = ShowcaseRow['links'][number];

/** All that the public page has. */
export interface Exhibit {
  reader: Reader;
  name: string;
  industry: string;
  mission: string;
  briefs: { title: string; proposal: string; shippedAt: number }[];
  videos: Link[];
  links: Link[];
}

export const showcasesTable = ({ db }: Core): Knex.QueryBuilder<ShowcaseRow, ShowcaseRow[]> =>
  db.table<ShowcaseRow>('showcases');

export async function showcaseOf(core: Core, { id: companyId }: Company): Promise<ShowcaseRow> {
  const saved = await showcasesTable(core).where({ companyId }).first();
  return saved ?? { companyId, address: null, briefs: [], videos: [], links: [], formerNames: [] };
}

export async function saveShowcase(core: Core, company: Company, changes: Partial<ShowcaseRow>): Promise<void> {
  await showcasesTable(core)
    .insert({ ...(await showcaseOf(core, company)), ...changes })
    .onConflict('companyId')
    .merge();
}

/** A brief may name a member long after it has left. */
export async function keepFormerNames({ before, after }: Events['company.changed'], core: Core): Promise<void> {
  const gone = before?.file.members.filter(({ id, name }) => after.member(id)?.name !== name) ?? [];
  if (gone.length === 0) return;
  const { formerNames } = await showcaseOf(core, after);
  await saveShowcase(core, after, { formerNames: [...new Set([...formerNames, ...gone.map(({ name }) => name)])] });
}

/** Hides the people of the house and the company's members, past and present. */
export async function discretionFor(
  core: Core,
  company: Company,
): Promise<{ hide(text: string): string; mayLink(url: string): boolean }> {
  const hide = withoutNames([
    ...(await core.people.query().pluck('name')),
    ...company.file.members.map(({ name }) => name),
    ...(await showcaseOf(core, company)).formerNames,
  ]);
  const own = fold(company.name).split(/[^\p{L}\p{N}]+/u);
  return {
    hide,
    // A company that is named after someone may still link to its own site.
    mayLink: (url) =>
      fold(unescapeUrl(url))
        .split(/[^\p{L}\p{N}]+/u)
        .every((word) => own.includes(word) || word === own.join('') || hide(word) === word.normalize()),
  };
}

/** Undefined for an address that is unknown or switched off. */
export async function exhibitAt(core: Core, address: string): Promise<Exhibit | undefined> {
  const showcase = await showcasesTable(core).where({ address: address.toLowerCase() }).first();
  if (!showcase) return undefined;
  const company = found(await loadCompany(core, showcase.companyId));
  const { hide, mayLink } = await discretionFor(core, company);
  const briefs = await shippedBriefs(core, company.id).whereIn('id', showcase.briefs);
  const videos = (await uploadedVideos(core, company.id)).filter(
    ({ id, privacy }) => showcase.videos.includes(id) && privacy !== 'private',
  );
  const shown = ({ title, url }: Link): Link => ({ title: hide(title), url });
  return {
    reader: { language: (await core.people.get(company.personId)).language, zone: company.zone },
    name: company.name,
    industry: hide(company.file.industry ?? ''),
    mission: hide(company.file.mission ?? ''),
    briefs: briefs.map(({ title, proposal, shippedAt }) => ({
      title: hide(title),
      proposal: hide(proposal),
      shippedAt: found(shippedAt),
    })),
    videos: videos.map(shown),
    links: showcase.links.filter(({ url }) => mayLink(url)).map(shown),
  };
}
