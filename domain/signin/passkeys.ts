import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import type { PasskeyRow } from '../../db/schema/signin.ts';
import { type Core, control, found, parseJson, Refusal, say, t } from '../core/index.ts';
import { hashOf } from './tokens.ts';

export type Passkey = Pick<PasskeyRow, 'id' | 'name' | 'host' | 'usedAt'>;

/** What a browser answered, as JSON, with the site that it was on and the challenge that it was given. */
const proof = z.object({ answer: z.string(), origin: z.string(), challenge: z.string() });

const passkeys = ({ db }: Core) => db.table<PasskeyRow>('passkeys');
const webauthn = () => import('@simplewebauthn/server');
const expected = ({ origin, challenge }: z.output<typeof proof>) => ({
  expectedChallenge: challenge,
  expectedOrigin: origin,
  expectedRPID: new URL(origin).hostname,
});

const refused = (): never => {
  throw new Refusal(t('signin-passkey-refused'));
};

/** Whose passkey gave this answer. Undefined if it is unknown or does not verify. */
export async function passkeyHolder(core: Core, given: z.output<typeof proof>): Promise<number | undefined> {
  const response = Object(parseJson(given.answer)) as AuthenticationResponseJSON;
  const known = () => passkeys(core).where({ id: String(response.id) });
  const passkey = await known().first();
  if (!passkey) return undefined;
  const credential = { ...passkey, publicKey: new Uint8Array(passkey.publicKey) };
  const result = await (await webauthn())
    .verifyAuthenticationResponse({ ...expected(given), response, credential })
    .catch(() => undefined);
  if (!result?.verified) return undefined;
  const used = { counter: result.authenticationInfo.newCounter, usedAt: core.clock.now() };
  return (await known().update(used)) ? passkey.personId : undefined;
}

const list = control({
  name: 'signin.passkeys',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core, person }) {
    const data: Passkey[] = await passkeys(core).where({ personId: person.id }).select('id', 'name', 'host', 'usedAt');
    return { lines: [], data };
  },
});

/** What the browser needs to make one. It must name its person by itself, since nobody types a name to sign in. */
const options = control({
  name: 'signin.passkey.options',
  who: 'guest',
  outside: true,
  input: z.object({ host: z.string() }),
  async perform({ host }, { core, person }) {
    const data = await (await webauthn()).generateRegistrationOptions({
      rpName: 'Retinue',
      rpID: host,
      userName: person.name,
      userDisplayName: person.name,
      userID: Buffer.from(hashOf(`${person.id} ${person.createdAt}`), 'hex'),
      excludeCredentials: await passkeys(core).where({ personId: person.id, host }).select('id'),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
    return { lines: [], data };
  },
});

const add = control({
  name: 'signin.passkey.add',
  who: 'guest',
  outside: true,
  input: proof.extend({ name: z.string() }),
  async perform({ name, ...given }, { core, person }) {
    const response = parseJson(given.answer) as RegistrationResponseJSON;
    const made = await (await webauthn()).verifyRegistrationResponse({ ...expected(given), response }).catch(refused);
    const { id, publicKey, counter } = made.registrationInfo?.credential ?? refused();
    if (await passkeys(core).where({ id }).first()) refused();
    await passkeys(core).insert({
      id,
      name,
      counter,
      personId: person.id,
      host: new URL(given.origin).hostname,
      publicKey: Buffer.from(publicKey),
      usedAt: core.clock.now(),
    });
    return say(t('signin-passkey-added'));
  },
});

const remove = control({
  name: 'signin.passkey.remove',
  who: 'guest',
  input: z.object({ id: z.string() }),
  async perform({ id }, { core, person }) {
    const mine = () => passkeys(core).where({ id, personId: person.id });
    found(await mine().first());
    await mine().delete();
    return say(t('signin-passkey-removed'));
  },
});

export const passkeyControls = [list, options, add, remove];
