import { z } from 'zod';
import { action } from '../core/index.ts';
import { aimedAt, args, listOf, maybeText, ok, pack, string, text } from './shapes.ts';

const service = args({ domain: text, service: text, entity_id: text, data: z.record(string, z.unknown()).optional() });

export const ha = {
  states: action({
    name: 'ha.states',
    risk: 'read',
    summary: 'The states of devices, or of one domain such as light.',
    account: 'ha',
    input: args({ domain: maybeText }, 'domain'),
    output: listOf({ entity_id: string, state: string, name: string, changed: string }),
  }),
  call: action({
    name: 'ha.call',
    risk: 'reversible',
    summary: 'Call a Home Assistant service, except on critical devices.',
    account: 'ha',
    input: service,
    output: ok,
    facts: ({ entity_id }) => aimedAt(entity_id),
  }),
  critical: action({
    name: 'ha.critical',
    risk: 'irreversible',
    summary: 'Call a service on a lock, alarm, cover, valve or siren.',
    account: 'ha',
    input: service,
    output: ok,
    alwaysAsks: true,
    facts: ({ entity_id }) => aimedAt(entity_id),
  }),
};

export const homePack = pack('home', 'devices', 'person', ha);
