import { z } from 'zod';
import {
  CANCEL,
  type Control,
  choice,
  clip,
  control,
  hostOf,
  paged,
  pageNumber,
  Refusal,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { type Field, optionNamed } from '../resources/index.ts';
import { paramField } from '../routine-settings/index.ts';
import type { Geocoder } from '../routine-settings/ports.ts';
import { type Installed, install, paramsOf, routineCard, routinesTable, versionOf, vet } from '../routines/index.ts';
import { capabilityOf, engineOf, type Param, paramValue, type Sandbox, type Values } from '../script/index.ts';
import { entryOf, entryRef, lacking } from './browse.ts';
import { type Entry, madeFor, URL_PARAM } from './shelf.ts';

const LONGEST_ANSWER = 2000;

export interface GalleryPorts {
  folder: string;
  sandbox: Sandbox;
  geocoder: Geocoder;
}

/** The answers so far travel in the stored choices, so they survive a restart. `typed` answers the next question. */
const form = entryRef.extend({
  answers: z.record(z.string(), z.unknown()).default({}),
  typed: z.string().trim().optional(),
  page: pageNumber,
});

/** An address as people paste or type it, with or without its "https://". */
function readAddress(typed: string): string {
  const address = typed.replace(/^<|>$/g, '').replace(/^(?![a-z]+:\/\/)/i, 'https://');
  const url = !/\s/.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/[.:]/.test(url.host) || url.username)
    throw new Refusal(t('gallery-not-address', { typed: clip(typed, 80) }));
  return url.href;
}

async function readAnswer(param: Param, field: Field, typed: string, { core, person }: Session): Promise<unknown> {
  if (typed.length > LONGEST_ANSWER) throw new Refusal(t('gallery-too-long', { most: LONGEST_ANSWER }));
  if (param.name === URL_PARAM) return readAddress(typed);
  const option = optionNamed(typed, field, (text: Text) => core.translator.translate(text, person));
  return paramValue(param, option?.value ?? (await field.parse?.(typed)) ?? typed);
}

async function ask({ label, hint, options = [] }: Field, name: string, id: string, answers: Values, page: number) {
  const intent = { control: 'gallery.add', args: { id, answers } };
  const { rows, more } = await paged(options, page, intent);
  return {
    lines: [{ title: label }, ...when(hint, hint ?? '')],
    choices: [
      ...rows.map((option) =>
        choice(option.label, intent.control, { id, answers: { ...answers, [name]: option.value } }),
      ),
      ...more,
      CANCEL,
    ],
    awaits: { ...intent, field: 'typed' },
  } satisfies View;
}

/** An answer in a few words: a place's name, an address's host. */
const briefly = (answer: unknown): string => clip(hostOf(answer) || String(Object(answer).name ?? answer), 30);

async function finish(sandbox: Sandbox, entry: Entry, answers: Values, session: Session): Promise<View> {
  const { core, person, scope } = session;
  const routine = madeFor(entry, answers);
  const { checks, problems } = await vet(core, engineOf(sandbox, core), person.id, { id: entry.id, routine });
  if (problems[0]) throw new Refusal(problems[0]);
  const namesakes = routinesTable(core).where({ personId: person.id, name: routine.name });
  const telling = Object.values(answers).map(briefly).join(', ');
  // A second one, for another city or feed, is told from the first by its answers.
  if (telling && (await namesakes.whereNot({ version: versionOf(routine) }).first('id')))
    routine.name += `: ${telling}`;
  const added = await install(core, scope, routine, { active: true, label: t('gallery-revision') });
  const card = await routineCard(session, added.routine, checks);
  return { ...card, lines: [...card.lines, '', t(added.outcome === 'installed' ? 'gallery-added' : 'gallery-had')] };
}

/** Asks for each param that has no default, then checks the routine and starts it. */
export const add = ({ folder, sandbox, geocoder }: GalleryPorts): Control =>
  control({
    name: 'gallery.add',
    who: 'member',
    outside: true,
    input: form,
    async perform({ id, answers, typed, page }, session) {
      const entry = await entryOf(folder, id, session);
      const { lines, choices } = await lacking(session, entry.routine);
      if (lines.length > 0) return { lines, choices: [...choices, choice(t('gallery-add'), 'gallery.add', { id })] };
      let answer = typed;
      for (const param of entry.routine.manifest.params) {
        if (param.default !== undefined || param.name in answers) continue;
        const field = await paramField(param, geocoder, session);
        if (!answer) return ask(field, param.name, id, answers, page);
        answers[param.name] = await readAnswer(param, field, answer, session);
        answer = undefined;
      }
      return finish(sandbox, entry, answers, session);
    },
  });

/** A setting cannot widen what a routine may reach, so an address on another site would only break it. */
export async function keepToSite(routine: Installed): Promise<void> {
  const { gallery, manifest } = routine.definition;
  const address = paramsOf(routine)[URL_PARAM];
  const hosts = manifest.capabilities.flatMap((entry) => capabilityOf(entry).host ?? []);
  if (gallery && address !== undefined && !hosts.includes(hostOf(address) ?? ''))
    throw new Refusal(t('gallery-other-site', { host: { list: hosts } }));
}
