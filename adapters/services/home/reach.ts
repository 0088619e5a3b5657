/** What `ha.call` may touch. It lists what is known to be harmless and restorable, and refuses the rest. */
import { z } from 'zod';
import { Refusal, t } from '../../../domain/core/index.ts';

export const state = z.object({
  entity_id: z.string(),
  state: z.string(),
  attributes: z.record(z.string(), z.unknown()).default({}),
  last_changed: z.string().default(''),
});

export type State = z.output<typeof state>;

export interface ServiceCall {
  domain: string;
  service: string;
  entity_id: string;
  data?: Record<string, unknown> | undefined;
}

/** The kinds whose state Home Assistant can reproduce. Scripts, buttons and automations can do anything, so are not here. */
const RESTORABLE =
  /^(light|switch|fan|climate|humidifier|water_heater|media_player|vacuum|number|select|text|counter|input_(boolean|number|select|text|datetime))$/;
const SETS_STATE =
  /^(turn_on|turn_off|toggle|(set|select|volume)_\w+|media_(play|pause|stop|play_pause)|(in|de)crease_speed|oscillate|(in|de)crement|reset|start|stop|pause|return_to_base)$/;
/** These pass a call on to devices of any kind. */
const GATHERS = /^(homeassistant|scene|group)$/;
/** Fields that aim a call at devices other than those that the card and the rules see. */
const TARGETS = /^(entity_id|device_id|area_id|floor_id|label_id|target|entities|snapshot_entities)$/i;
const CRITICAL = /\b(lock|alarm_control_panel|cover|valve|siren)\.\w/i;

export const domainOf = (entity: string): string => entity.split('.')[0] ?? '';

/** The devices that a call names, each of which exists and is of the kind that the service acts on. */
export function named({ domain, service, entity_id, data = {} }: ServiceCall, states: State[]): State[] {
  const bad = [domain, service].find((name) => !/^\w+$/.test(name));
  if (bad !== undefined) throw new Refusal(t('service-bad-name', { name: bad }));
  const field = Object.keys(data).find((name) => TARGETS.test(name.trim()));
  if (field) throw new Refusal(t('ha-target-in-data', { field }));
  const fitting = states.filter((each) => domain === 'homeassistant' || domainOf(each.entity_id) === domain);
  if (entity_id === 'all' && domain !== 'homeassistant' && fitting.length > 0) return fitting;
  return entity_id.split(/\s*,\s*/).map((name) => {
    const match = fitting.find((each) => each.entity_id === name);
    if (!match) throw new Refusal(t('ha-no-device', { name, domain }));
    return match;
  });
}

/** Every device that a harmless call would change, through groups and scenes. Any other call is refused. */
export function touched({ domain, service, data }: ServiceCall, targets: State[], states: State[]): State[] {
  const refusal = (name: string): Refusal => new Refusal(t('ha-critical', { name }));
  const known = GATHERS.test(domain)
    ? /^(turn_on|turn_off|toggle)$/.test(service)
    : RESTORABLE.test(domain) && SETS_STATE.test(service);
  if (!known || CRITICAL.test(JSON.stringify(data ?? {}))) throw refusal(`${domain}.${service}`);

  const byId = new Map(states.map((each) => [each.entity_id, each]));
  const reached = new Set(targets);
  const devices: State[] = [];
  for (const each of reached) {
    const members = z.array(z.string()).catch([]).parse(each.attributes.entity_id);
    const kind = domainOf(each.entity_id);
    // A scene that does not list its devices could hold any.
    if (!RESTORABLE.test(kind) && !(GATHERS.test(kind) && members.length > 0)) throw refusal(each.entity_id);
    if (members.length === 0) devices.push(each);
    for (const id of members) reached.add(byId.get(id) ?? state.parse({ entity_id: id, state: 'unavailable' }));
  }
  return devices;
}
