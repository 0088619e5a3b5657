import { z } from 'zod';
import { control, type Feature, housePurse, personPurse, type Spending, type Text, t, when } from '../core/index.ts';

declare module '../core/feature.ts' {
  interface Slots {
    /** Under the viewer's spending. */
    costs: Record<string, never>;
  }
}

const amounts = (name: Text, { day, month }: Spending): Text =>
  t('costs-amounts', { name, day: { usd: day }, month: { usd: month } });

const limit = (limit: number, { day }: Spending): Text =>
  t('costs-limit', { limit: { usd: limit }, left: { usd: Math.max(0, limit - day) } });

/** The viewer's own spending, and the house's only as a total. It reads running totals, never the ledger's rows. */
const show = control({
  name: 'costs',
  command: 'costs',
  who: 'guest',
  reads: true,
  input: z.object({}),
  async perform(_args, session) {
    const { core, person } = session;
    const [mine, shared] = [personPurse(core, person), housePurse(core)];
    const [own, house] = [await core.ledger.spent(mine), await core.ledger.spent(shared)];
    const purposes = await core.ledger.spentByPurpose(mine);
    const added = await core.sections('costs', {}, session);
    return {
      lines: [
        { title: t('costs-title') },
        amounts(t('costs-you'), own),
        ...purposes.map(({ purpose, ...spent }) => ({
          bullet: amounts(core.named(`purpose-${purpose}`) ?? purpose, spent),
        })),
        ...when(mine.day !== undefined, limit(mine.day ?? 0, own)),
        '',
        amounts(t('costs-house'), house),
        ...when(shared.day !== undefined, limit(shared.day ?? 0, house)),
        ...when(person.zone !== shared.zone, t('costs-zone', { zone: shared.zone })),
        ...when(added.lines.length > 0, '', ...added.lines),
      ],
      choices: added.choices,
    };
  },
});

export const costs: Feature = { controls: [show] };
