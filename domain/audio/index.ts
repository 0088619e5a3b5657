import { audio as actions } from '../catalogue/index.ts';
import { clip, type Feature, handler, Refusal, t } from '../core/index.ts';
import { deliver } from '../destinations/index.ts';
import type { Voice } from './ports.ts';

const LONGEST_NAME = 80;

/** Texts read aloud, sent wherever the person's notices go. */
export const audio = (voice: Voice): Feature => ({
  handlers: [
    handler(actions.send, {
      async perform({ title, text, language }, { core, run, scope, keep }) {
        if (!text.trim()) throw new Refusal(t('audio-no-text'));
        const { mp3, seconds } = await voice(run, text, language);
        const name = `${clip(title.replace(/[\s\p{Cc}\\/:*?"<>|.]+/gu, ' ').trim(), LONGEST_NAME) || 'audio'}.mp3`;
        const view = { lines: [title], files: [{ name, mime: 'audio/mpeg', base64: mp3.toString('base64') }] };
        // The result commits with the letter, so after a crash it is known whether that was posted.
        return core.db.transaction(async () => {
          const result = { ok: true, delivered: await deliver(core, scope, view), seconds };
          await keep(result);
          return result;
        });
      },
      check: async (_args, _call, memo) => actions.send.output.safeParse(memo).data ?? null,
    }),
  ],
});
