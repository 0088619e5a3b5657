import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { Knex } from 'knex';
import type { RepositoryRow } from '../../db/schema/repository.ts';
import { type Core, type Person, type Phrase, Refusal, t } from '../core/index.ts';

export const USUAL_FOLDER = 'routines';
const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u;
/** `git@host:path`. */
const SCP_LIKE = /^\w[\w.-]*@\w[\w.-]*:[\w~/][\w./~-]*$/;

export interface Repository extends RepositoryRow {
  error: Phrase | null;
}

export const repositories = ({ db }: Core): Knex.QueryBuilder<Repository, Repository[]> =>
  db.table<Repository>('repositories');

/** Before a person has chosen anything, theirs is the usual folder. */
export const repositoryOf = async (core: Core, personId: number): Promise<Repository> =>
  (await repositories(core).where({ personId }).first()) ?? {
    personId,
    folder: USUAL_FOLDER,
    remote: null,
    error: null,
    noticed: {},
  };

export const foldersOf = ({ home }: Core, personId: number): string => resolve(home, 'repositories', String(personId));

const expanded = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir());

/** A whole path that the owner named. The data folder holds other people's routines, so it is out of bounds. */
function ownersPath({ home }: Core, person: Person, path: string): string {
  if (person.role !== 'owner') throw new Refusal(t('repository-owner-only'));
  if (/\p{Cc}/u.test(path)) throw new Refusal(t('repository-folder-invalid'));
  if (!/^\.\.($|[/\\])/.test(relative(home, path))) throw new Refusal(t('repository-in-data-folder'));
  return resolve(path);
}

/** The whole path of a folder, if this person may use it. */
export function pathOf(core: Core, person: Person, folder: string): string {
  if (isAbsolute(expanded(folder))) return ownersPath(core, person, expanded(folder));
  if (!NAME.test(folder)) throw new Refusal(t('repository-folder-invalid'));
  return join(foldersOf(core, person.id), folder);
}

/** The address as git is given it, if this person may use it. It can never be read as an option or a command. */
export function addressOf(core: Core, person: Person, remote: string): string {
  if (isAbsolute(expanded(remote))) return ownersPath(core, person, expanded(remote));
  const url = URL.canParse(remote) ? new URL(remote) : undefined;
  if (url && /^https?:$/.test(url.protocol)) {
    if (url.username || url.password) throw new Refusal(t('repository-remote-secret'));
    return url.href;
  }
  const ssh = SCP_LIKE.test(remote) || /^ssh:\/\/(\w[\w.-]*@)?\w[\w.-]*(:\d+)?\/[\w./~-]+$/.test(remote);
  if (!ssh) throw new Refusal(t('repository-remote-invalid'));
  if (person.role !== 'owner') throw new Refusal(t('repository-owner-only'));
  return remote;
}
