import { z } from 'zod';
import type { DeviceRow } from '../../db/schema/signin.ts';
import { type Core, control, DAY, found, MINUTE, say, t } from '../core/index.ts';
import { hashOf, newToken } from './tokens.ts';

/** How long a browser stays signed in unused: any browser, and one that the person called their own. */
export const LIVES = { session: 30 * DAY, device: 180 * DAY };
/** Use is noted this coarsely, so that reading a page seldom writes to the disk. */
const USE_GRAIN = 5 * MINUTE;

export type Device = Omit<DeviceRow, 'tokenHash'>;

const devices = ({ db }: Core) => db.table<DeviceRow>('devices');
const living = (core: Core) =>
  devices(core).whereRaw('usedAt + life > ?', [core.clock.now()]).select('id', 'personId', 'name', 'life', 'usedAt');

/** Signs a browser in, in place of the sign-in that it had, and returns the token for its cookie. */
export async function admit(
  core: Core,
  device: Pick<Device, 'personId' | 'name' | 'life'>,
  replaces?: number,
): Promise<string> {
  const [token, now] = [newToken(), core.clock.now()];
  await devices(core)
    .whereRaw('usedAt + life <= ?', [now])
    .orWhere({ id: replaces ?? 0 })
    .delete();
  await devices(core).insert({ ...device, tokenHash: hashOf(token), usedAt: now });
  return token;
}

/** The signed-in browser that holds `token`, which counts as a use. */
export async function recognise(core: Core, token: string): Promise<Device | undefined> {
  const [device] = await living(core).where({ tokenHash: hashOf(token) });
  const usedAt = core.clock.now();
  if (device && usedAt - device.usedAt >= USE_GRAIN) await devices(core).where({ id: device.id }).update({ usedAt });
  return device;
}

export const listDevices = control({
  name: 'signin.devices',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core, person }) {
    const data: Device[] = await living(core).where({ personId: person.id }).orderBy('usedAt', 'desc');
    return { lines: [], data };
  },
});

export const revokeDevice = control({
  name: 'signin.revoke',
  who: 'guest',
  input: z.object({ id: z.coerce.number() }),
  async perform({ id }, { core, person }) {
    const mine = () => devices(core).where({ id, personId: person.id });
    const { name } = found(await mine().first());
    await mine().delete();
    return say(t('signin-revoked', { name }));
  },
});
