import { type Core, found, hostOf, type Reader, Refusal } from '../core/index.ts';
import { capabilityOf, localeFor, type Routine, type RoutineFile, readRoutines, type Values } from '../script/index.ts';

/** In a gallery routine, this param is an address that the person gives, and this host stands for theirs. */
export const URL_PARAM = 'url';
const SOME_HOST = 'example.com';
/** A routine's code begins with all that it says, in English, with `{name}` where a value goes. */
const WORDS = /^const words = \{\n.*?\n\};/s;

export interface Entry {
  id: string;
  routine: Routine;
}

/** The same routine, with each of its words from the message `gallery-<id>-…` in the reader's language. */
function inLanguage(core: Core, reader: Reader, { id, routine }: Entry): Routine {
  const { manifest, code } = routine;
  const [words = ''] = WORDS.exec(code) ?? [];
  const blanks = Object.fromEntries([...words.matchAll(/\{(\w+)\}/g)].map(([blank, name]) => [name, blank]));
  const word = (key: string): string =>
    core.translator.translate(found(core.named(`gallery-${id}-${key}`, blanks)), reader);
  const said = [...words.matchAll(/^ {2}(\w+):/gm)].map(
    ([, key]) => `  ${key}: ${JSON.stringify(word(`say-${key}`))},`,
  );
  return {
    ...routine,
    name: word('name'),
    description: word('about'),
    manifest: {
      ...manifest,
      locale: localeFor(reader.language),
      params: manifest.params.map((param) => ({
        ...param,
        label: word(param.name),
        ...(param.help && { help: word(`${param.name}-help`) }),
      })),
    },
    code: code.replace(WORDS, () => ['const words = {', ...said, '};'].join('\n')),
  };
}

const shelves = new Map<string, RoutineFile[]>();

/** The gallery's routines, read when first wanted. `path` is its folder, or one routine's. */
export async function readShelf(core: Core, reader: Reader, path: string): Promise<Entry[]> {
  const files = shelves.get(path) ?? (await readRoutines(path));
  shelves.set(path, files);
  return files.map((file) => {
    if ('problem' in file) throw new Refusal(file.problem);
    return { id: file.id, routine: inLanguage(core, reader, file) };
  });
}

/** Its capabilities, with `host` for the site that the person is to choose. */
export const reachOf = ({ manifest }: Routine, host: string): string[] =>
  manifest.capabilities.map((entry) =>
    capabilityOf(entry).host === SOME_HOST ? entry.replace(SOME_HOST, () => host) : entry,
  );

/** The routine as one person's: their answers are its defaults, and it may reach the host of their address. */
export function madeFor({ id, routine }: Entry, answers: Values): Routine {
  const host = hostOf(answers[URL_PARAM]) ?? SOME_HOST;
  const params = routine.manifest.params.map((param) => ({ ...param, default: answers[param.name] ?? param.default }));
  return {
    ...routine,
    gallery: id,
    manifest: { ...routine.manifest, capabilities: reachOf(routine, host), params },
    tests: JSON.parse(JSON.stringify(routine.tests).replaceAll(SOME_HOST, () => JSON.stringify(host).slice(1, -1))),
  };
}
