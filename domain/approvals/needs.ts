import { z } from 'zod';
import { choice, control, found, paged, pageNumber, Refusal, say, t } from '../core/index.ts';

export const answer = control({
  name: 'decision.answer',
  who: 'guest',
  // A button only works in the chat that shows it, and only cards that hold nothing private are shown in a group.
  inGroups: true,
  input: z.object({ id: z.number(), option: z.string(), reason: z.string().max(8000).optional() }),
  async perform({ id, option, reason }, { core, person }) {
    const decision = found(await core.decisions.query().where({ id, personId: person.id }).first());
    if (!decision.needsPerson) throw new Refusal(t('decision-closed'));
    return core.decisions.answer(id, { option, reason, by: `person:${person.id}` });
  },
});

export const show = control({
  name: 'decision.show',
  who: 'guest',
  input: z.object({ id: z.number() }),
  async perform({ id }, { core, person }) {
    const decision = await core.decisions.waitingFor(person.id).where({ id }).first();
    return decision ? core.decisions.view(decision) : say(t('decision-closed'));
  },
});

export const needs = control({
  name: 'needs',
  command: 'needs',
  who: 'guest',
  reads: true,
  input: z.object({ page: pageNumber }),
  async perform({ page }, session) {
    const { core, person } = session;
    const { rows, more } = await paged(core.decisions.waitingFor(person.id).orderBy('id', 'desc'), page, {
      control: 'needs',
    });
    const [first] = rows;
    const { choices: shared } = await core.sections('needs', {}, session);
    if (!first && shared.length === 0) return say(t('needs-nothing'));
    if (first && rows.length === 1 && page === 0 && shared.length === 0) return core.decisions.view(first);
    return {
      lines: [{ title: t('needs-title') }],
      choices: [...rows.map(({ id, card }) => choice(card.title, 'decision.show', { id })), ...more, ...shared],
    };
  },
});
