/** What a company heard, as people see it. */
import { z } from 'zod';
import { companyFor } from '../companies/index.ts';
import { choice, clip, control, dotted, paged, pageNumber, t, when } from '../core/index.ts';
import { productChoice } from './browse.ts';
import { mostHeard, placeInWords, placesOf, signalById } from './signals.ts';

const LONGEST_EXCERPT = 400;

export const signalControls = [
  control({
    name: 'product.signals',
    who: 'member',
    input: z.object({ companyId: z.int(), page: pageNumber }),
    async perform({ companyId, page }, session) {
      await companyFor(session, companyId);
      const intent = { control: 'product.signals', args: { companyId } };
      const { rows, more } = await paged(mostHeard(session.core, companyId), page, intent);
      return {
        lines: [
          { title: t('product-signals') },
          ...rows.map(({ title, count }) => ({ bullet: dotted(title, t('product-heard', { count })) })),
          ...when(rows.length === 0, t('product-no-signals')),
        ],
        choices: [
          ...rows.map(({ id, title }) => choice(title, 'product.signal', { id })),
          ...more,
          productChoice(companyId, t('back')),
        ],
      };
    },
  }),
  control({
    name: 'product.signal',
    who: 'member',
    input: z.object({ id: z.int(), page: pageNumber }),
    async perform({ id, page }, session) {
      const signal = await signalById(session.core, id);
      const { companyId, title, count, heardAt } = signal;
      await companyFor(session, companyId);
      const intent = { control: 'product.signal', args: { id } };
      const { rows, more } = await paged(placesOf(session.core, signal), page, intent);
      return {
        lines: [
          { title },
          dotted(t('product-heard', { count }), { day: heardAt }),
          ...rows.map((place) => ({ bullet: dotted(placeInWords(place), clip(place.text, LONGEST_EXCERPT)) })),
        ],
        choices: [...more, choice(t('back'), 'product.signals', { companyId })],
      };
    },
  }),
];
