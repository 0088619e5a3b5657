import { z } from 'zod';
import { accountKind, DAY, type Feature, t } from '../../../domain/core/index.ts';
import type { CompanyPage } from '../../../domain/media/ports.ts';
import { bearer, Rest, serverAddress, token } from '../rest/index.ts';

const LONGEST_POST = 3000;
/** A version comes out each month and is retired after about a year, so a fixed one would stop working. */
const VERSION_AGE = 120 * DAY;

const ORGANIZATION = /^(?:urn:li:organization:|(?:https?:\/\/)?(?:\w+\.)?linkedin\.com\/company\/)?(\d+)(?:[/?].*)?$/i;

const schema = z.object({
  token,
  organization: z.coerce
    .string()
    .trim()
    .regex(ORGANIZATION, 'expected the number in the address of the page’s admin view')
    .overwrite((typed) => typed.replace(ORGANIZATION, '$1')),
  version: z
    .string()
    .trim()
    .regex(/^\d{6}$/, 'expected a year and month, such as 202610')
    .optional(),
  api_root: serverAddress.default('https://api.linkedin.com'),
});

/** In LinkedIn's "little" format, any of these that is left bare silently ends the post. */
const escaped = (text: string): string => text.replace(/[\\|{}@[\]()<>#*_~]/g, '\\$&');

export const linkedinServices: Feature = { accounts: [accountKind({ kind: 'linkedin', schema, secrets: ['token'] })] };

export const linkedinPage: CompanyPage = {
  // LinkedIn does not say whether the escapes count, so they do.
  excess: (text) => escaped(text).length - LONGEST_POST,
  async post(call, text) {
    const { token, organization, version, api_root: root } = schema.parse(call.account);
    const recent = new Date(call.core.clock.now() - VERSION_AGE).toISOString().slice(0, 7).replace('-', '');
    const headers = { 'linkedin-version': version ?? recent, 'x-restli-protocol-version': '2.0.0' };
    const rest = new Rest(call, { name: t('account-linkedin'), root, ...bearer(token, headers) });
    const json = {
      author: `urn:li:organization:${organization}`,
      commentary: escaped(text),
      visibility: 'PUBLIC',
      distribution: { feedDistribution: 'MAIN_FEED', targetEntities: [], thirdPartyDistributionChannels: [] },
      lifecycleState: 'PUBLISHED',
    };
    const response = await rest.send('/rest/posts', { json });
    await response.body?.cancel();
    const id = response.headers.get('x-restli-id');
    if (!id) throw rest.garbled('POST');
    return id;
  },
};
