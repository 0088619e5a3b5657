// A routine's files are small and many, and reading them through the thread pool costs several times as much.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { fold, type Phrase, problemsOf, Refusal, t } from '../core/index.ts';
import { isObject, ROUTINE_ID, type Routine, routineSchema } from './format.ts';
import { LIMITS, tooDeep } from './ports.ts';

const LARGEST_FILE = 2 ** 20;
const [HEAD, CODE, TESTS] = ['routine.json', 'routine.js', 'tests.json'];

/** A routine on disk, or why it can't be read. */
export type RoutineFile = { id: string; path: string } & ({ routine: Routine } | { problem: Phrase });

/** A valid id made from a name or a file's name. */
export const idFrom = (name: string): string =>
  ROUTINE_ID.test(name)
    ? name
    : (fold(name).match(/[a-z0-9]+/g) ?? ['routine']).join('-').slice(0, 64).replace(/-$/, '');

function limitSize(file: string, bytes: number): void {
  if (bytes > LARGEST_FILE) throw new Refusal(t('script-file-too-large', { file }));
}

function textOf(file: string, bytes: Uint8Array): string {
  limitSize(file, bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(t('script-file-not-text', { file }));
  }
}

/** The JSON in a file's bytes, within the limits of size and nesting. */
function jsonOf(file: string, bytes: Uint8Array): unknown {
  const text = textOf(file, bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(t('script-file-not-json', { file, cause: (error as Error).message }));
  }
  if (tooDeep(value)) throw new Refusal(t('script-file-too-deep', { file, most: LIMITS.nesting }));
  return value;
}

function routineOf(file: string, value: unknown): Routine {
  const { data, error } = routineSchema.safeParse(value);
  if (!data) throw new Refusal(t('script-file-not-routine', { file, problems: problemsOf(error) }));
  return data;
}

function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = Object(error);
    throw new Refusal(t('script-file-unreadable', { file, cause: code ?? message }));
  }
}

/** The JSON in a file that the person named themself, so it may be a link. */
export function readJson(file: string): unknown {
  const bytes = reading(file, () => readFileSync(file));
  return jsonOf(file, bytes);
}

/** What is at a path, if anything. A link is refused, since it could lead to any file on the machine. */
function look(file: string): Stats | undefined {
  const stats = reading(file, () => lstatSync(file, { throwIfNoEntry: false }));
  if (stats?.isSymbolicLink()) throw new Refusal(t('script-file-link', { file }));
  return stats;
}

function bytesOf(file: string): Uint8Array {
  const stats = look(file);
  if (!stats?.isFile()) throw new Refusal(t('script-file-missing', { file }));
  limitSize(file, stats.size);
  return reading(file, () => readFileSync(file));
}

function readFolder(folder: string): Routine {
  const [head, code, tests] = [join(folder, HEAD), join(folder, CODE), join(folder, TESTS)];
  const fields = jsonOf(head, bytesOf(head));
  return routineOf(folder, {
    ...(isObject(fields) && fields),
    code: textOf(code, bytesOf(code)),
    tests: look(tests) && jsonOf(tests, bytesOf(tests)),
  });
}

function readOne(path: string, inTree: boolean): RoutineFile {
  const name = basename(path);
  const id = idFrom(name.replace(/\.json$/i, ''));
  try {
    if (!look(path)?.isDirectory()) return { id, path, routine: routineOf(path, jsonOf(path, bytesOf(path))) };
    if (inTree && id !== name) throw new Refusal(t('script-id-invalid', { id: name }));
    return { id, path, routine: readFolder(path) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { id, path, problem: error.text };
  }
}

const isRoutineFolder = (folder: string): boolean =>
  reading(folder, () => readdirSync(folder)).some((name) => name === HEAD || name === CODE);

/** The routine in a JSON file or a folder, or all those in a `routines/` tree. Refuses a path that holds none. */
export async function readRoutines(given: string): Promise<RoutineFile[]> {
  const stats = look(resolve(given));
  if (!stats) throw new Refusal(t('script-file-missing', { file: given }));
  const isPart = [HEAD, CODE, TESTS].includes(basename(given)) && look(join(dirname(given), CODE));
  const path = resolve(isPart ? dirname(given) : given);
  if (isPart || !stats.isDirectory() || isRoutineFolder(path)) {
    return [readOne(path, basename(dirname(path)) === 'routines')];
  }
  const tree = look(join(path, 'routines'))?.isDirectory() ? join(path, 'routines') : path;
  const found: RoutineFile[] = [];
  const entries = reading(tree, () => readdirSync(tree, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || (entry.isFile() && !/\.json$/i.test(entry.name))) continue;
    const file = join(tree, entry.name);
    if (entry.isDirectory() && !isRoutineFolder(file)) continue;
    found.push(readOne(file, true));
    await breathe();
  }
  if (found.length === 0) throw new Refusal(t('script-none-found', { path: given }));
  return found;
}

/** Writes the three files of `folder`, whose name is the routine's id. Each is replaced whole, and no link is followed. */
export async function writeRoutine(folder: string, { code, tests, ...head }: Routine): Promise<void> {
  look(dirname(folder));
  look(folder);
  mkdirSync(folder, { recursive: true });
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  for (const [name, text] of Object.entries({ [CODE]: code, [TESTS]: json(tests), [HEAD]: json(head) })) {
    const draft = join(folder, `.${name}.new`);
    rmSync(draft, { force: true });
    writeFileSync(draft, text, { flag: 'wx' });
    renameSync(draft, join(folder, name));
    await breathe();
  }
}
