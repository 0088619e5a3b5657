import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { Job } from '../../domain/coding/ports.ts';
import type { Settings } from '../../domain/core/index.ts';

/** Where compilers and runtimes are installed, from the home folder. None of these holds a login. */
const TOOLCHAINS = [
  ...['/opt/homebrew', '/home/linuxbrew/.linuxbrew', '/nix/store'],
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

export const within = (path: string, folder: string): boolean => path.startsWith(folder + sep);

const existing = (paths: (string | undefined)[]): string[] => [
  ...new Set(paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : []))),
];

const searchPath = (settings: Settings): string[] => (settings.get('PATH') ?? '').split(delimiter).filter(isAbsolute);

/** Where a command is really installed, with the packages beside it if it came from npm. */
export const installedAt = ({ settings }: Job, command: string): string[] =>
  existing(searchPath(settings).map((bin) => join(bin, command))).map(
    (file) => /^.*?\/node_modules(?=\/)/.exec(file)?.[0] ?? dirname(file),
  );

/**
 * What a sandbox hides, and what commands need to read, even inside that. Whatever a command reads can end up in a commit, so the
 * data folder and the user's home are both hidden. `own` is what the program needs of its own.
 */
export function sight({ home, place, settings }: Job, own: string[] = []): { hidden: string[]; shown: string[] } {
  const user = settings.get('HOME') ?? homedir();
  const logins = ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) =>
    settings.get(name),
  );
  const secret = existing([user, home, ...logins]).filter((folder) => folder !== sep);
  const programs = searchPath(settings).flatMap((bin) => [bin, join(bin, '../lib')]);
  const needed = existing([place, ...own, ...programs, ...TOOLCHAINS.map((folder) => resolve(user, folder))]);
  return {
    hidden: secret.filter((folder) => !secret.some((outer) => within(folder, outer))),
    shown: needed.filter((path) => !secret.some((folder) => folder === path || within(folder, path))),
  };
}
