import { stat, writeFile } from 'node:fs/promises';
import type { z } from 'zod';
import type { Voice } from '../audio/ports.ts';
import { media } from '../catalogue/index.ts';
import { actingIn, personaOf } from '../companies/index.ts';
import { type Call, clip, found, type Handler, handler, Refusal, t } from '../core/index.ts';
import { checkOf } from './checks.ts';
import { copyOf, discard, fileOf, LARGEST_IN_CHAT, type Medium, mediumOf, plainLine, produce } from './library.ts';
import { type Browser, FORMATS, type Publisher, type Scene, type Studio } from './ports.ts';
import { videoCard } from './views.ts';

/** The topic of the notice that a video was made. */
export const VIDEOS = 'videos';

const LONGEST_TEXT = 20_000;
const LONGEST_TITLE = 100;
const MOST_SCENES = 200;
const BREATH_SECONDS = 0.3;
const LEAST_SECONDS = 3;
const READ_IN_A_SECOND = 15;

const titled = (words: string): string => clip(plainLine(words), LONGEST_TITLE);

/** A scene never cuts its voice short, and one without an image keeps the one before. */
async function scenesOf(call: Call, asked: z.output<typeof media.render.input>['scenes']): Promise<Scene[]> {
  if (asked.length > MOST_SCENES) throw new Refusal(t('media-too-many-scenes', { most: MOST_SCENES }));
  const scenes: Scene[] = [];
  for (const { image, voice, text = '', seconds } of asked) {
    if (text.length > LONGEST_TEXT) throw new Refusal(t('media-text-too-long', { most: LONGEST_TEXT }));
    const spoken = voice ? await mediumOf(call, voice, 'voice') : undefined;
    const usual = spoken ? spoken.seconds + BREATH_SECONDS : Math.max(text.length / READ_IN_A_SECOND, LEAST_SECONDS);
    scenes.push({
      image: image ? fileOf(call.core, await mediumOf(call, image, 'image')) : scenes.at(-1)?.image,
      voice: spoken && fileOf(call.core, spoken),
      caption: text,
      seconds: Math.max(Math.round(Math.max(seconds || usual, spoken?.seconds ?? 0) * 10), 1) / 10,
    });
  }
  const { mostSeconds: most } = FORMATS.tutorial;
  const seconds = scenes.reduce((tenths, scene) => tenths + Math.round(scene.seconds * 10), 0) / 10;
  if (seconds > most) throw new Refusal(t('media-too-long', { seconds, most }));
  return scenes;
}

async function announce({ core, scope }: Call, video: Medium): Promise<void> {
  const { company, member } = await actingIn(core, scope);
  const view = { ...(await videoCard(core, company, video)), persona: personaOf(member) };
  await core.conversation.notify({ personId: company.personId }, view, VIDEOS);
}

const undo = ({ result }: { result: { media: string | number } }, { core, scope }: Publisher): Promise<void> =>
  discard(core, { id: Number(result.media), companyId: found(scope.companyId) });

export const making = (voice: Voice, browser: Browser, studio: Studio): Handler[] => [
  handler(media.voice, {
    effect: 'idempotent',
    async perform({ text, language }, call) {
      if (text.length > LONGEST_TEXT) throw new Refusal(t('media-text-too-long', { most: LONGEST_TEXT }));
      const { id, seconds } = await produce(call, 'voice', async (file) => {
        const { mp3, seconds } = await voice(call.run, text, language || call.person.language);
        await writeFile(file, mp3, { flush: true });
        return { title: titled(text), seconds };
      });
      return { media: id, seconds };
    },
    undo,
  }),
  handler(media.capture, {
    effect: 'idempotent',
    async perform({ url, format }, call) {
      let blocked: string[] = [];
      const { id } = await produce(call, 'image', async (file) => {
        const shot = await browser.capture(call, url, FORMATS[format]);
        await writeFile(file, shot.png, { flush: true });
        blocked = shot.blocked;
        return { title: new URL(url).host };
      });
      return { media: id, ...(blocked.length > 0 && { blocked }) };
    },
    undo,
  }),
  handler(media.render, {
    effect: 'idempotent',
    async perform({ format, title = '', scenes }, call) {
      const { core, run } = call;
      const make = async (file: string): Promise<Pick<Medium, 'title' | 'seconds' | 'measures'>> => {
        await studio.render(run, { format, title: titled(title), scenes: await scenesOf(call, scenes) }, file);
        const measures = { format, ...(await studio.measure(run, file)) };
        const { seconds } = measures;
        if ((await stat(file)).size > LARGEST_IN_CHAT)
          await studio.shrink(run, file, copyOf(file), { seconds, bytes: LARGEST_IN_CHAT });
        return { title: titled(title), seconds, measures };
      };
      const { id, seconds, measures } = await produce(call, 'video', make, (video) => announce(call, video));
      return { media: id, seconds, check: checkOf(core, found(measures)) };
    },
    undo,
  }),
  handler(media.check, {
    async perform({ media: id }, call) {
      const { core, run } = call;
      const video = await mediumOf(call, id, 'video');
      return checkOf(core, { ...found(video.measures), ...(await studio.measure(run, fileOf(core, video))) });
    },
  }),
];
