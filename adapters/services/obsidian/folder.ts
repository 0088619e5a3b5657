import { lstatSync, realpathSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { type Core, type Person, Refusal, t } from '../../../domain/core/index.ts';

const MOST_ENTRIES = 200_000;
const NOTE = /\.md$/i;

function within(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const comparable = (name: string): string => name.normalize().toLowerCase();

/** A folder of notes. No link in it is followed, and nothing hidden is read or written, so nothing leads out of it. */
export class Folder {
  readonly #root: string;

  /** The files are the machine's, and so the owner's to name. */
  constructor(folder: string, { core, person }: { core: Core; person: Person }) {
    if (person.role !== 'owner') throw new Refusal(t('obsidian-owner-only'));
    const path = folder.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=$|[\\/])/, homedir);
    if (!isAbsolute(path) || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Refusal(t('obsidian-no-folder', { folder }));
    this.#root = realpathSync.native(path);
    const home = realpathSync.native(core.home);
    if (within(home, this.#root) || within(this.#root, home)) throw new Refusal(t('obsidian-data-folder'));
  }

  /** Every note's name, such as `Work/Ideas.md`, in order. */
  async notes(): Promise<string[]> {
    const [notes, folders]: [string[], string[]] = [[], ['']];
    let seen = 0;
    for (const folder of folders) {
      for (const entry of await readdir(join(this.#root, folder), { withFileTypes: true })) {
        if (++seen > MOST_ENTRIES) throw new Refusal(t('service-too-many', { most: MOST_ENTRIES }));
        if (entry.name.startsWith('.')) continue;
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else if (entry.isFile() && NOTE.test(entry.name)) notes.push(folder + entry.name);
      }
    }
    return notes.sort();
  }

  /** The note that a name means, as a link in Obsidian would: in any case, and without its folder if there is only one. */
  async named(written: string): Promise<string> {
    const bare = written
      .trim()
      .replace(/^\[\[(.*)\]\]$/, '$1')
      .replaceAll('\\', '/');
    const name = NOTE.test(bare) ? bare : `${bare}.md`;
    const notes = await this.notes();
    if (notes.includes(name)) return name;
    const like = (part: (note: string) => string): string[] =>
      notes.filter((note) => comparable(part(note)) === comparable(name));
    const alike = [like(String), like(basename)].find((some) => some.length > 0) ?? [name];
    if (alike.length > 1) throw new Refusal(t('obsidian-which-note', { notes: { list: alike.slice(0, 5) } }));
    return alike[0] ?? name;
  }

  /** Where a note is, or would be. */
  pathOf(note: string): string {
    let path = this.#root;
    for (const part of note.split('/')) {
      path = join(path, part);
      if (/^$|^\.|\p{Cc}/u.test(part) || lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        throw new Refusal(t('obsidian-outside', { note }));
    }
    return path;
  }
}
