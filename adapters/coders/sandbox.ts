import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, sep } from 'node:path';
import type { Job } from '../../domain/coding/ports.ts';

/** Where compilers and runtimes are installed in a home folder. None of these holds a login. */
const TOOLCHAINS = [
  ...[
    '.nvm',
    '.volta',
    '.bun',
    '.deno',
    '.asdf',
    '.pyenv',
    '.rbenv',
    '.sdkman',
    '.rustup',
    '.cargo/registry',
    'go/pkg',
  ],
  ...['mise', 'fnm', 'pnpm', 'uv/python', 'uv/tools', 'claude'].map((name) => `.local/share/${name}`),
];

const within = (path: string, folder: string): boolean => path.startsWith(folder + sep);

const existing = (paths: (string | undefined)[]): string[] => [
  ...new Set(paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : []))),
];

/**
 * What a sandbox hides, and what it shows again inside that. Whatever a command reads can end up in a commit, so the
 * data folder and the user's home are both hidden. `own` is what the program needs of its own, from the home folder.
 */
export function sight({ home, place, settings }: Job, own: string[]): { hidden: string[]; shown: string[] } {
  const user = settings.get('HOME') ?? homedir();
  const logins = ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) =>
    settings.get(name),
  );
  const secret = existing([user, home, ...logins]).filter((folder) => folder !== sep);
  const programs = (settings.get('PATH') ?? '').split(delimiter).flatMap((bin) => [bin, join(bin, '../lib')]);
  const needed = existing([place, ...own, ...programs, ...TOOLCHAINS.map((folder) => join(user, folder))]);
  return {
    hidden: secret.filter((folder) => !secret.some((outer) => within(folder, outer))),
    shown: needed.filter(
      (path) =>
        secret.some((folder) => within(path, folder)) &&
        !secret.some((folder) => folder === path || within(folder, path)),
    ),
  };
}

/** One of a program's own folders: under the one that `setting` names, or else under `usual` in the home folder. */
export const ownFolder = ({ settings }: Job, setting: string, usual: string, name: string): string =>
  join(settings.get(setting) ?? join(settings.get('HOME') ?? homedir(), usual), name);
