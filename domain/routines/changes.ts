import { isDeepStrictEqual } from 'node:util';
import { type Core, type Line, type Text, t, type View, when } from '../core/index.ts';
import { beyond, type Routine, usesModel } from '../script/index.ts';
import { describeCapabilities } from './card.ts';

/** A longer listing goes as a file. */
const LISTING_IN_CHAT = 3000;
/** Past this many changed lines, working out a difference takes too long, and the new text is shown whole. */
const MOST_EDITS = 2000;

/** One line on what `after` could touch that `before` cannot. */
export function describeNewReach(core: Core, before: Routine | undefined, after: Routine): Text {
  const { manifest } = after;
  const more = [
    ...describeCapabilities(core, before ? beyond(before.manifest, manifest) : manifest.capabilities),
    ...manifest.uses.flatMap((id) => when(!before?.manifest.uses.includes(id), t('routine-reach-helper', { id }))),
    ...when(usesModel(after) && !(before && usesModel(before)), t('routine-reach-model')),
    ...when(manifest.webhook && !before?.manifest.webhook, t('routine-reach-webhook')),
  ];
  return more.length > 0 ? t('routine-reach-more', { what: { list: more } }) : t('routine-reach-same');
}

/** `lines`, then code or data: in the message if it is short, and else as a file. */
export function withListing(lines: Line[], text: string, name: string): View {
  if (text.length <= LISTING_IN_CHAT) return { lines: [...lines, ...when(text, { code: text })] };
  return { lines, files: [{ name, mime: 'text/plain', base64: Buffer.from(text).toString('base64') }] };
}

/** A routine as text to compare: its manifest, then its code. */
const listing = ({ code, tests: _tests, ...head }: Routine): string => `${JSON.stringify(head, null, 1)}\n${code}\n`;

/** How two versions differ, under `heading`: the changed lines of the manifest and the code, and the tests' number. */
export async function viewDifference(heading: Line[], before: Routine | undefined, after: Routine): Promise<View> {
  const { structuredPatch } = await import('diff');
  const [from, to] = [before ? listing(before) : '', listing(after)];
  const patch = structuredPatch('', '', from, to, '', '', {
    context: 2,
    maxEditLength: MOST_EDITS,
    stripTrailingCr: true,
  });
  const text = before && patch ? patch.hunks.map(({ lines }) => lines.join('\n')).join('\n…\n') : to;
  const counts = { before: before?.tests.length ?? 0, after: after.tests.length };
  const lines = [
    ...heading,
    ...when(before && !isDeepStrictEqual(before.tests, after.tests), t('routine-tests-changed', counts)),
  ];
  return withListing(lines, text, 'changes.txt');
}
