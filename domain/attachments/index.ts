import { type Feature, Refusal, t } from '../core/index.ts';
import type { Readers } from './ports.ts';
import { reading } from './reading.ts';

export { readFile } from './files.ts';

const MOST_FILES = 32;

/** Voice notes, photos, files and forwarded messages. A feature that takes files of its own goes ahead of this one. */
export function attachments(readers: Readers): Feature {
  const read = reading(readers);
  return {
    runs: [read],
    async hears({ text = '', forwarded, files = [] }, { core, scope }) {
      if (files.length === 0 && !forwarded) return false;
      if (!core.models.configured) throw new Refusal(t('model-none'));
      if (files.length > MOST_FILES) throw new Refusal(t('attachments-too-many', { most: MOST_FILES }));
      const chat = `chat:${scope.chatId}`;
      const input = { caption: text.trim(), forwarded, sent: files };
      await core.runs.enqueue(read, { scope, input, serial: chat, subject: chat });
      return true;
    },
  };
}
