import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { fakeMaker } from '../coding/maker.ts';
import { fakeSignIn } from './logins.ts';

/** Where .ci/run installs the makers' packages. */
const CACHE = process.env.RETINUE_TEST_CODERS ?? join(homedir(), '.cache/retinue-coders');

/** The real programs, with a home folder of their own, each behind a script that points it at a loopback model. */
export async function realPrograms() {
  const [maker, signIn] = [await fakeMaker(), await fakeSignIn()];
  // Codex refuses a home folder under /tmp.
  const home = mkdtempSync('/var/tmp/retinue-test-');
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const write = (path, text, mode) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text, { mode });
  };
  const provider = `model_providers.loopback={name="loopback",base_url="${maker.url}/v1",wire_api="responses",requires_openai_auth=true}`;
  const scripts = {
    claude: (real) => `ANTHROPIC_BASE_URL=${maker.url} DISABLE_AUTOUPDATER=1 exec ${real} "$@"`,
    codex: (real) =>
      `CODEX_REFRESH_TOKEN_URL_OVERRIDE=${signIn.url}/oauth/token exec ${real} "$@" -c model_provider=loopback -c '${provider}'`,
    opencode: (real) =>
      `ANTHROPIC_BASE_URL=${maker.url}/v1 ANTHROPIC_API_KEY=loopback OPENCODE_DISABLE_MODELS_FETCH=1 OPENCODE_DISABLE_DEFAULT_PLUGINS=1 npm_config_offline=true exec ${real} "$@"`,
  };
  for (const [name, script] of Object.entries(scripts)) {
    const real = join(CACHE, 'node_modules/.bin', name);
    if (!existsSync(real)) throw new Error(`${real} is missing. Install it as .ci/run does.`);
    write(`bin/${name}`, `#!/bin/sh\n${script(real)}\n`, 0o755);
  }
  const login = { accessToken: 'loopback-login', expiresAt: 4e12, scopes: ['user:inference'], subscriptionType: 'max' };
  write('.claude/.credentials.json', JSON.stringify({ claudeAiOauth: login }));
  write('.codex/auth.json', JSON.stringify({ OPENAI_API_KEY: 'loopback-login' }));
  const PATH = `${home}/bin:${CACHE}/node_modules/.bin:${dirname(process.execPath)}:/usr/bin:/bin`;
  return { maker, signIn, write, env: { ...signIn.env, HOME: home, PATH } };
}

/** What the model answers to have each program run a command. */
export const shell = {
  'claude-code': (command) => ({ tool: 'Bash', args: { command } }),
  codex: (cmd) => ({ tool: 'exec_command', args: { cmd } }),
  opencode: (command) => ({ tool: 'bash', args: { command, description: 'Run it' } }),
};
