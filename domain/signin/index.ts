import { type Feature, when } from '../core/index.ts';
import { listDevices, revokeDevice } from './devices.ts';
import { link } from './links.ts';
import { passkeyControls } from './passkeys.ts';

export { admit, type Device, LIVES, recognise } from './devices.ts';
export { findLink, pageChoice, pagePath, redeemLink } from './links.ts';
export { type Passkey, passkeyHolder } from './passkeys.ts';
export { hashOf, newToken } from './tokens.ts';

/** Who may open the admin page: one-use links, signed-in browsers and passkeys. */
export const signin: Feature = {
  controls: [link, listDevices, revokeDevice, ...passkeyControls],
  adds: {
    async welcome(_about, { core: { web }, person }) {
      return { lines: web.status && 'problem' in web.status ? when(person.role === 'owner', web.status.problem) : [] };
    },
  },
};
