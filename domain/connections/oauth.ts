import { createHash } from 'node:crypto';
import { z } from 'zod';
import { control, found, say, t } from '../core/index.ts';
import { newToken } from '../signin/index.ts';
import { connect, OAUTH_RETURN, reach, whose } from './accounts.ts';
import { entries, settingChanges } from './fields.ts';

/** A sign-in under way. The page keeps it for the browser that began it, and only that one can finish it. */
export interface OAuthAttempt extends z.output<typeof whose> {
  url: string;
  state: string;
  verifier: string;
}

const configure = control({
  name: 'connections.oauth.configure',
  who: 'owner',
  input: whose.extend({ entries }),
  async perform({ kind, entries }, { core }) {
    await core.config.set(settingChanges(core, found(core.accounts.kind(kind).oauth).settings, entries));
    return say(t('connections-oauth-configured'));
  },
});

const start = control({
  name: 'connections.oauth.start',
  who: 'guest',
  outside: true,
  input: whose,
  async perform(args, session) {
    const { core } = session;
    const [{ oauth }] = await reach(session, args);
    const [state, verifier] = [newToken(), newToken()];
    const challenge = createHash('sha256').update(verifier).digest('base64url');
    const url = await found(oauth).start({ core, state, challenge, redirectUri: core.web.address(OAUTH_RETURN) });
    return { lines: [], data: { ...args, url, state, verifier } satisfies OAuthAttempt };
  },
});

const finish = control({
  name: 'connections.oauth.finish',
  who: 'guest',
  outside: true,
  input: whose.extend({ code: z.string(), verifier: z.string() }),
  async perform({ code, verifier, ...args }, session) {
    const { core } = session;
    const [kind, holder] = await reach(session, args);
    const account = await found(kind.oauth).finish({
      core,
      code,
      verifier,
      redirectUri: core.web.address(OAUTH_RETURN),
    });
    return connect(session, kind, holder, account);
  },
});

export const oauthControls = [configure, start, finish];
