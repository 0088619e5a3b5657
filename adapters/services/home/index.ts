import { z } from 'zod';
import { ha } from '../../../domain/catalogue/index.ts';
import { accountKind, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import { bearer, type Client, forUndo, Rest, serverAddress, token } from '../rest/index.ts';
import { domainOf, named, type ServiceCall, type State, state, touched } from './reach.ts';

const schema = z.object({ url: serverAddress, token });
const scene = z.object({ entities: z.record(z.string(), z.unknown()) });

function api(client: Client): Rest {
  const { url, token } = schema.parse(client.account);
  return new Rest(client, { name: t('account-ha'), root: `${url.replace(/(\/api)?\/*$/, '')}/api`, ...bearer(token) });
}

const allStates = (client: Client): Promise<State[]> => api(client).ask('/states', z.array(state));

const tidied = ({ domain, service, entity_id, data }: ServiceCall): ServiceCall => ({
  domain: domain.trim().toLowerCase(),
  service: service.trim().toLowerCase(),
  entity_id: entity_id.trim().toLowerCase(),
  data,
});

async function send(
  client: Client,
  { domain, service, data }: ServiceCall,
  targets: State[],
): Promise<{ ok: boolean }> {
  // Home Assistant answers 200 for a device that it cannot reach.
  if (targets.every(({ state }) => state === 'unavailable')) throw new Refusal(t('ha-unavailable'));
  const ids = targets.map(({ entity_id }) => entity_id);
  const json = { ...data, entity_id: ids.length === 1 ? ids[0] : ids };
  await api(client).ask(`/services/${domain}/${service}`, z.unknown(), { json });
  return { ok: true };
}

/** Devices as they are now, in the form that `scene.apply` takes. What a player is playing is left out, or it would restart. */
function sceneOf(devices: State[]): z.output<typeof scene> {
  const settings = ({ attributes }: State): object =>
    Object.fromEntries(
      Object.entries(attributes).filter(([name, value]) => value !== null && !name.startsWith('media_')),
    );
  const known = devices.filter(({ state }) => state !== 'unavailable' && state !== 'unknown');
  return {
    entities: Object.fromEntries(known.map((each) => [each.entity_id, { ...settings(each), state: each.state }])),
  };
}

export const homeServices: Feature = {
  accounts: [
    accountKind({
      kind: 'ha',
      schema,
      secrets: ['token'],
      check: async (account, caller) =>
        void (await api({ ...caller, account }).ask('/', z.object({ message: z.string() }))),
    }),
  ],
  handlers: [
    handler(ha.states, {
      perform: async ({ domain }, call) =>
        (await allStates(call))
          .filter(({ entity_id }) => !domain?.trim() || domainOf(entity_id) === domain.trim().toLowerCase())
          .map(({ entity_id, state, attributes, last_changed: changed }) => ({
            entity_id,
            state,
            name: String(attributes.friendly_name ?? entity_id),
            changed,
          })),
    }),
    handler(ha.call, {
      async perform(args, call) {
        const [request, states] = [tidied(args), await allStates(call)];
        const targets = named(request, states);
        await call.keep(sceneOf(touched(request, targets, states)));
        return send(call, request, targets);
      },
      check: async (_args, _call, memo) => (memo ? undefined : null),
      async undo({ memo }, call) {
        const json = forUndo(scene, memo);
        if (Object.keys(json.entities).length === 0) throw new Refusal(t('ha-no-earlier-state'));
        await api(call).ask('/services/scene/apply', z.unknown(), { json });
      },
    }),
    handler(ha.critical, {
      perform: async (args, call) => send(call, tidied(args), named(tidied(args), await allStates(call))),
    }),
  ],
};
