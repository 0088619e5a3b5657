import type { Core, Feature, Section, Step } from '../core/index.ts';
import { t } from '../core/index.ts';
import { accountControls } from './accounts.ts';
import { connectChoice } from './holders.ts';
import { oauthControls } from './oauth.ts';
import { pasted, withoutSecrets } from './pasted.ts';

export { type AccountForm, type AccountList, OAUTH_RETURN } from './accounts.ts';
export { entries, type Field, settingChanges, settingFields } from './fields.ts';
export { accountsPath, connectChoice, type Holder } from './holders.ts';
export type { OAuthAttempt } from './oauth.ts';
export { holdsSecret } from './pasted.ts';

/** Names each account for want of which a step failed, and offers its page. */
function missing({ accounts, registry }: Core, steps: Step[]): Required<Section> {
  const wanted = new Set(steps.flatMap(({ record }) => record.missingAccount ?? []));
  const kinds = [...wanted].filter((kind) => registry.accountKinds.has(kind));
  return {
    lines: kinds.map((kind) => t('connections-missing', { account: accounts.name(kind) })),
    choices: kinds.map((kind) => connectChoice(t('connections-connect', { account: accounts.name(kind) }), { kind })),
  };
}

/** Outside accounts, which are entered on the admin page or the command line and never in a chat. */
export const connections: Feature = {
  controls: [...accountControls, ...oauthControls, pasted],
  screen: withoutSecrets,
  adds: {
    reply: async ({ steps }, { core }) => missing(core, steps),
    async 'routine.failure'({ routine, runId }, { core }) {
      const failed = await core.db.table<Step>('steps').where({ runId, personId: routine.personId, state: 'failed' });
      return { choices: missing(core, failed).choices };
    },
  },
};
