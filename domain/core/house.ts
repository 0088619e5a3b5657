import { personHolder } from './accounts.ts';
import { dollars } from './config.ts';
import type { Core } from './core.ts';
import type { Person } from './people.ts';
import type { Layer, Purse, Scope } from './scope.ts';
import { t, toMicro } from './text.ts';

const DEFAULT_DAILY_LIMIT_USD = 5;
const dailyLimit = dollars.default(DEFAULT_DAILY_LIMIT_USD);

export const housePurse = ({ config, host }: Core): Purse => ({
  key: 'house',
  name: t('purse-house'),
  zone: host.zone,
  day: toMicro(config.read('RETINUE_DAILY_LIMIT_USD', dailyLimit)),
});

/** Its day is the house's, so that changing one's zone does not start a new one. */
export const personPurse = ({ host }: Core, person: Person): Purse => ({
  key: personHolder(person.id),
  name: t('purse-person'),
  zone: host.zone,
  day: person.dailyLimit ?? undefined,
});

/** The two layers that every scope has. A person's accounts are out of reach of groups and of their companies. */
export async function houseLayers(core: Core, scope: Scope): Promise<Layer[]> {
  const person = await core.people.get(scope.personId);
  const ownAssistant = scope.companyId === undefined && !scope.shared;
  return [
    { tier: 'house', purses: [housePurse(core)] },
    {
      tier: 'person',
      models: person.models ? core.models.allowedFor(person) : undefined,
      purses: [personPurse(core, person)],
      keyrings: ownAssistant ? [{ holder: personHolder(person.id) }] : [],
    },
  ];
}
