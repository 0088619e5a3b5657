import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { obsidian } from '../../../domain/catalogue/index.ts';
import { accountKind, type Call, clip, type Feature, fold, handler, Refusal, t } from '../../../domain/core/index.ts';
import { forUndo } from '../rest/index.ts';
import { Folder } from './folder.ts';

const MOST_BYTES = 20e6;
const LONGEST_LINE = 500;

const schema = z.object({ folder: z.string().trim().min(1) });

/** What an append adds, and at which byte. */
const addition = z.object({ note: z.string(), added: z.string(), at: z.number(), created: z.boolean() });

/** Works on the account's folder, and says plainly what the file system refused. */
async function inFolder<T>(
  call: Pick<Call, 'core' | 'person' | 'account'>,
  work: (folder: Folder) => Promise<T>,
): Promise<T> {
  try {
    return await work(new Folder(schema.parse(call.account).folder, call));
  } catch (error) {
    const { syscall, code } = Object(error);
    throw syscall ? new Refusal(t('obsidian-file-fault', { code })) : error;
  }
}

const contentOf = (path: string): Buffer => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));

const search = handler(obsidian.search, {
  perform: ({ query, max }, call) =>
    inFolder(call, async (folder) => {
      const words = fold(query).split(' ');
      const matches = (text: string): boolean => {
        const folded = fold(text);
        return words.every((word) => folded.includes(word));
      };
      const hits: z.output<typeof obsidian.search.output> = [];
      for (const note of await folder.notes()) {
        call.run.signal.throwIfAborted();
        const path = folder.pathOf(note);
        if ((await stat(path)).size > MOST_BYTES)
          throw new Refusal(t('obsidian-too-large', { note, megabytes: MOST_BYTES / 1e6 }));
        const content = new TextDecoder().decode(await readFile(path));
        for (const [index, text] of matches(content) ? content.split(/\r\n?|\n/).entries() : []) {
          if (matches(text)) hits.push({ note, line: index + 1, text: clip(text.trim(), LONGEST_LINE) });
          if (hits.length === max) return hits;
        }
      }
      return hits;
    }),
});

const append = handler(obsidian.append, {
  perform: ({ note: name, text }, call) =>
    inFolder(call, async (folder) => {
      const note = await folder.named(name);
      const path = folder.pathOf(note);
      const before = contentOf(path);
      const gap = before.length === 0 || before.at(-1) === 0x0a ? '' : '\n';
      const added = `${gap}${text.trimEnd()}\n`.replace(/\r?\n/g, before.includes('\r\n') ? '\r\n' : '\n');
      await call.keep({ note, added, at: before.length, created: !existsSync(path) });
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, added, { flush: true });
      return { ok: true };
    }),
  check: (_args, call, memo) =>
    inFolder(call, async (folder) => {
      if (!memo) return null;
      const { note, added, at } = addition.parse(memo);
      const content = contentOf(folder.pathOf(note));
      if (content.includes(added, at)) return { ok: true };
      return content.length === at ? null : undefined;
    }),
  undo: ({ memo }, call) =>
    inFolder(call, async (folder) => {
      const { note, added, at, created } = forUndo(addition, memo);
      const path = folder.pathOf(note);
      const content = contentOf(path);
      const inPlace = content.indexOf(added, at) === at;
      const start = inPlace ? at : content.indexOf(added);
      if (start < 0 || (!inPlace && start !== content.lastIndexOf(added))) throw new Refusal(t('service-text-changed'));
      const after = content.subarray(start + Buffer.byteLength(added));
      // The line end that the addition began with stays if it now parts two other lines.
      const gap = Buffer.from((after.length > 0 && /^\r?\n/.exec(added)?.[0]) || '');
      const rest = Buffer.concat([content.subarray(0, start), gap, after]);
      if (created && rest.length === 0) return rmSync(path);
      const draft = join(dirname(path), `.${crypto.randomUUID()}`);
      writeFileSync(draft, rest, { mode: statSync(path).mode, flush: true });
      renameSync(draft, path);
    }),
});

export const obsidianServices: Feature = {
  accounts: [
    accountKind({
      kind: 'obsidian',
      schema,
      secrets: [],
      check: async (account, caller) => void (await inFolder({ ...caller, account }, (folder) => folder.notes())),
    }),
  ],
  handlers: [search, append],
};
