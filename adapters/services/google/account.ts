import { z } from 'zod';
import { type AccountKind, accountKind, type Call } from '../../../domain/core/index.ts';
import { accessToken, type Grant, googleSignIn, personalGrant } from './index.ts';

const schema = z.object({ address: z.string().optional(), refresh_token: z.string().min(1) });

/** A kind of account that is only a sign-in with Google, and the grant in a saved one. */
export function googleAccount(
  kind: string,
  scope: string,
): { account: AccountKind; grantOf(call: Pick<Call, 'core' | 'account'>): Grant } {
  const grantOf = ({ core, account }: Pick<Call, 'core' | 'account'>): Grant =>
    personalGrant(core, kind, schema.parse(account).refresh_token);
  const account = accountKind({
    kind,
    schema,
    secrets: ['refresh_token'],
    oauth: googleSignIn(scope),
    check: async (account, caller) => void (await accessToken(caller, grantOf({ ...caller, account }))),
  });
  return { account, grantOf };
}
