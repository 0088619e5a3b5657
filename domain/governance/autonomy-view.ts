import { z } from 'zod';
import { companyFor, formFor, itemId, memberCard, tierOf, to } from '../companies/index.ts';
import { control, dotted, found, paged, pageNumber, t, when } from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import { deciderInWords } from './authority.ts';
import { AUTONOMY, covers, holderIn, keyOf, LINES } from './autonomy-settings.ts';

/** The lines of one member or role, in the order in which they are consulted. */
export const showAutonomy = control({
  name: AUTONOMY,
  who: 'member',
  input: z.object({ companyId: z.int(), tier: z.string(), page: pageNumber }),
  async perform({ companyId, tier, page }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const { scope, of = '' } = tierOf(tier);
    const role = scope === 'member' ? company.member(of)?.role : undefined;
    const all = [tier, ...when(role, `role:${role}`)].flatMap((holder) =>
      found(holderIn(company.file, holder))
        .autonomy.toSorted((a, b) => Number(!a.capability) - Number(!b.capability))
        .map((line) => ({
          line,
          holder,
          what: dotted(covers(core, line), holder !== tier && t('governance-of-role')),
        })),
    );
    const { rows, more } = await paged(all, page, { control: AUTONOMY, args: { companyId, tier } });
    return {
      lines: [
        { title: dotted(company.nameOf(tierOf(tier)), t('resource-company-autonomy')) },
        t('governance-autonomy-about'),
        ...rows.map(({ line, what }) => ({
          bullet: t('field', { name: what, value: deciderInWords(company, line.decider) }),
        })),
        {
          bullet: t('governance-otherwise', {
            decider: deciderInWords(company, company.file.decider ?? { kind: 'person' }),
          }),
        },
        t('governance-line-limits'),
      ],
      choices: [
        ...rows.map(({ line, holder, what }) => to(what, cardOf(LINES, itemId(company, keyOf(holder, line))))),
        ...more,
        ...when(
          may('configure'),
          to(t('resource-company-autonomy-add'), formFor(LINES, companyId, { applies_to: tier })),
        ),
        to(t('back'), scope === 'member' ? memberCard(companyId, of) : cardOf('company-role', itemId(company, of))),
      ],
    };
  },
});
