import { z } from 'zod';
import { roomFor } from '../agent/index.ts';
import { type Enclosed, startTurn, trustNamedHosts } from '../chat/index.ts';
import { holdsSecret } from '../connections/index.ts';
import {
  clip,
  type IncomingFile,
  MINUTE,
  MODEL_RETRIES,
  type Phrase,
  Refusal,
  type Run,
  runKind,
  say,
  t,
} from '../core/index.ts';
import { type Kind, kindOf, LARGEST, readFile, readText, typeOf } from './files.ts';
import type { Readers } from './ports.ts';
import { transcribe } from './voice.ts';

const LONGEST_NAME = 100;
/** Of one message's pictures together, which all go in one request. */
const MOST_PICTURE_BYTES = 20e6;

type Worded = Exclude<Kind, 'picture'>;

/** What a message comes to. Only `words` are the person's own. */
interface Contents extends Required<Enclosed> {
  words: string[];
  remarks: Phrase[];
}

/** At most one character more than `most`. */
async function textOf(run: Run, readers: Readers, file: IncomingFile, kind: Worded, most: number): Promise<string> {
  const text = await {
    sound: () => transcribe(run, readers.transcriber, file),
    pdf: async () => readers.pdf(await readFile(run, file, LARGEST.pdf), most, run.signal),
    text: () => readText(run, file),
  }[kind]();
  if (text === undefined) throw new Refusal(t('attachments-pdf-unreadable'));
  if (!text.trim()) throw new Refusal(t(`attachments-empty-${kind}`));
  const kept = text.trim().slice(0, most + 1);
  // Some apps turn a long paste into a text file.
  if (kind === 'text' && holdsSecret(kept)) throw new Refusal(t('connections-pasted'));
  return kept;
}

/** A file that is refused becomes a remark, and the others are still read. */
async function contentsOf(run: Run, readers: Readers, files: IncomingFile[]): Promise<Contents> {
  const contents: Contents = { words: [], files: [], images: [], remarks: [] };
  const most = Math.floor(roomFor(run.core).fileCharacters / files.length);
  let pictureBytes = 0;
  for (const [index, file] of files.entries()) {
    const name = clip(file.name, LONGEST_NAME);
    const kind = kindOf(file);
    try {
      if (!kind) throw new Refusal(t('attachments-unsupported'));
      if (kind === 'picture') {
        const bytes = await readFile(run, file, LARGEST.picture);
        pictureBytes += bytes.length;
        if (pictureBytes > MOST_PICTURE_BYTES) throw new Refusal(t('attachments-pictures-too-large'));
        contents.images.push({ mime: typeOf(file), base64: bytes.toString('base64') });
        contents.files.push(`Picture: ${name}`);
        continue;
      }
      const text = await run.step(`file ${index}`, () => textOf(run, readers, file, kind, most));
      const cut = text.length > most;
      if (cut) contents.remarks.push(t('attachments-cut', { name, most }));
      if (file.spoken && kind === 'sound') contents.words.push(clip(text, most));
      else contents.files.push(`File: ${name}${cut ? ' (only its beginning)' : ''}\n${clip(text, most)}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      contents.remarks.push(files.length > 1 ? t('attachments-skipped', { name, reason: error.text }) : error.text);
    }
  }
  return contents;
}

/** Reads a message's files in the chat's turn, and hands that turn on to the assistant. */
export const reading = (readers: Readers) =>
  runKind({
    kind: 'attachments.read',
    lane: 'chat',
    transient: true,
    keepsTurn: true,
    retries: [...MODEL_RETRIES, MINUTE],
    input: z.object({ caption: z.string(), forwarded: z.string().optional(), sent: z.array(z.custom<IncomingFile>()) }),
    async perform({ caption, forwarded, sent }, run) {
      const { core, scope } = run;
      const { words, remarks, ...enclosed } = await core.conversation.whileTyping(scope.chatId, () =>
        contentsOf(run, readers, sent),
      );
      if (forwarded) enclosed.files.unshift(`Forwarded message:\n${clip(forwarded, roomFor(core).fileCharacters)}`);
      run.atEnd(async () => {
        if (remarks.length > 0) await core.conversation.tell(scope, say(...remarks));
        if (words.length + enclosed.files.length === 0) return;
        const text = [caption, ...words].filter(Boolean).join('\n');
        // Due just before this run was, so that it goes ahead of whatever was written meanwhile.
        await startTurn(core, scope, text, { ...enclosed, dueAt: run.row.createdAt - 1 });
        await trustNamedHosts(core, scope.personId, text);
      });
    },
    failed: async (_input, { core, scope }, reason) =>
      void (await core.conversation.tell(scope, say(t('attachments-failed', { reason })))),
  });
