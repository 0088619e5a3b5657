import { z } from 'zod';
import { CANCEL, choice, control, found, type Text, t, when } from '../core/index.ts';
import { invite } from './pairing.ts';
import { personName, responsibleOptions } from './person.ts';

/** The command line's way in. With no name, the code is for the owner's own further channel. */
export const pair = control({
  name: 'people.pair',
  who: 'owner',
  input: z.object({ member: personName.optional(), guest: personName.optional() }),
  perform({ member, guest }, { core, person }) {
    const name = member ?? guest;
    return invite(core, name ? { newcomer: { name, role: member ? 'member' : 'guest' } } : { personId: person.id });
  },
});

/** Asks for a name, and for who answers for a guest when there is a choice. It never opens someone who exists. */
export const inviteSomeone = control({
  name: 'people.invite',
  who: 'owner',
  input: z.object({
    role: z.enum(['member', 'guest']),
    name: personName.optional(),
    responsibleId: z.number().optional(),
  }),
  async perform(newcomer, { core }) {
    const { role, name, responsibleId } = newcomer;
    if (!name) {
      const awaits = { control: 'people.invite', args: { role }, field: 'name' };
      return { lines: [t(`people-invite-${role}-name`)], choices: [CANCEL], awaits };
    }
    const options = await responsibleOptions(core);
    if (responsibleId !== undefined) found(options.find(({ value }) => value === responsibleId));
    else if (role === 'guest' && options.length > 1) {
      const choices = options.map(({ label, value }) =>
        choice(label, 'people.invite', { ...newcomer, responsibleId: value }),
      );
      return { lines: [t('people-invite-responsible', { name })], choices: [...choices, CANCEL] };
    }
    const view = await invite(core, { newcomer: { ...newcomer, name } });
    const namesake = await core.people.named(name);
    return { ...view, lines: [...when<Text>(namesake, t('people-invite-namesake', { name }), ''), ...view.lines] };
  },
});
