import { mkdir } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { devNull } from 'node:os';
import { dirname } from 'node:path';
import { z } from 'zod';
import { clip, MINUTE, personHolder, Refusal, t } from '../../../domain/core/index.ts';
import type { Checkout } from '../../../domain/repository/ports.ts';
import { GuardedClient } from '../fetch/index.ts';

const SILENCE = 2 * MINUTE;

type Settings = Record<string, string>;

/** Whatever was fetched stays data: no hook or monitor runs, and nothing goes on in the background. */
const INERT: Settings = {
  'core.hooksPath': devNull,
  'core.fsmonitor': 'false',
  'submodule.recurse': 'false',
  'gc.autoDetach': 'false',
};

/** What git needs to use the owner's own keys and helpers. Retinue's secrets are not among it. */
const OWNERS = /^(HOME|XDG_\w+|SSH_AUTH_SOCK|DBUS_SESSION_BUS_ADDRESS|USERPROFILE|SystemRoot)$/i;
const PROXIES = /^(https?|no|all)_proxy$/i;

const githubAccount = z.object({ token: z.string(), api_root: z.string().optional() });

/** git in one folder. Settings travel in the environment, so a token is never among a process's arguments. */
export class Command {
  constructor(
    private readonly checkout: Checkout,
    private readonly settings: Settings,
  ) {}

  with(settings: Settings): Command {
    return new Command(this.checkout, { ...this.settings, ...settings });
  }

  /** Returns what it printed. A caller puts `--` before anything that a person wrote. */
  async run(...args: string[]): Promise<string> {
    const { simpleGit } = await import('simple-git');
    const { path, signal } = this.checkout;
    const environment = this.#environment();
    const git = simpleGit({
      baseDir: path,
      abort: signal,
      timeout: { block: SILENCE },
      allowEnvironment: Object.keys(environment),
      allowConfig: Object.keys(this.settings),
      unsafe: { allowUnsafeTemplateDir: true },
      // A status other than 0 is a failure even when nothing was printed.
      errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : Buffer.from(`exit ${exitCode}`)),
    });
    try {
      return (await git.env(environment).raw(args)).trim();
    } catch (error) {
      signal.throwIfAborted();
      throw refusalOf(String(Object(error).message));
    }
  }

  async succeeds(...args: string[]): Promise<boolean> {
    return this.run(...args).then(
      () => true,
      (error: unknown) => {
        if (error instanceof Refusal && error.text.key !== 'repository-no-git') return false;
        throw error;
      },
    );
  }

  /** Only the owner's git may use this machine's credentials and settings. */
  #environment(): Settings {
    const { person, account, path, nested } = this.checkout;
    const owner = person.role === 'owner' && !account;
    const inherited = Object.entries(process.env).filter(
      ([name]) =>
        /^path$/i.test(name) || (owner && OWNERS.test(name)) || (person.role === 'owner' && PROXIES.test(name)),
    );
    const settings = Object.entries(this.settings);
    return {
      ...(Object.fromEntries(inherited) as Settings),
      ...(!owner && { HOME: devNull, GIT_CONFIG_NOSYSTEM: '1', GIT_ALLOW_PROTOCOL: 'https:http' }),
      ...(!nested && { GIT_CEILING_DIRECTORIES: dirname(path) }),
      LC_ALL: 'C',
      GIT_TERMINAL_PROMPT: '0',
      SSH_ASKPASS_REQUIRE: 'force',
      SSH_ASKPASS: 'false',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_CONFIG_COUNT: String(settings.length),
      ...Object.fromEntries(
        settings.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
    };
  }
}

function refusalOf(output: string): Refusal {
  if (/spawn git ENOENT/.test(output)) return new Refusal(t('repository-no-git'));
  if (/would be overwritten|You have unstaged changes|contains uncommitted/.test(output))
    return new Refusal(t('repository-local-edit'));
  if (/\[rejected\]/.test(output)) return new Refusal(t('repository-behind'));
  if (/could not read Username|Authentication failed|Permission denied \(/.test(output))
    return new Refusal(t('repository-denied'));
  const line = /^(?:fatal|error): (.*)/m.exec(output)?.[1] ?? output.trim().split('\n')[0] ?? '';
  return new Refusal(t('repository-git-failed', { cause: clip(line, 300) }));
}

export async function gitIn(checkout: Checkout): Promise<Command> {
  await mkdir(checkout.path, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(t('repository-unwritable', { cause: String(code) }));
  });
  return new Command(checkout, INERT);
}

/** The agent's or the person's GitHub token, for GitHub's own host alone. */
async function credentials(
  { core, person, account: given }: Checkout,
  { host, origin, protocol }: URL,
): Promise<Settings> {
  const { data: account } = githubAccount.safeParse(given ?? (await core.vault.get(personHolder(person.id), 'github')));
  const api = new URL(account?.api_root || 'https://api.github.com');
  if (!account || protocol !== api.protocol || host !== api.host.replace(/^api\./, '')) return {};
  const basic = Buffer.from(`x-access-token:${account.token}`).toString('base64');
  return { [`http.${origin}/.extraHeader`]: `Authorization: Basic ${basic}` };
}

/** `git`, able to reach `remote`. A member's must be a public host, and git is held to the address that was checked. */
export async function reaching(git: Command, checkout: Checkout, remote: string): Promise<Command> {
  if (!/^https?:/i.test(remote)) return git;
  const url = new URL(remote);
  const signedIn = git.with(await credentials(checkout, url));
  if (checkout.person.role === 'owner') return signedIn;
  const port = Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
  const address = await new GuardedClient(checkout).address(url.hostname, port);
  return signedIn.with({
    'http.followRedirects': 'false',
    'http.curloptResolve': `${url.hostname}:${port}:${isIPv6(address) ? `[${address}]` : address}`,
  });
}
