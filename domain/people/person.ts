import { z } from 'zod';
import {
  type Core,
  choice,
  control,
  dotted,
  housePurse,
  oneLine,
  PERSON,
  type Person,
  Refusal,
  type Session,
  say,
  t,
  toMicro,
  toUsd,
  when,
} from '../core/index.ts';
import { type FieldOption, field, listOf, listView, resource } from '../resources/index.ts';

declare module '../core/feature.ts' {
  interface Events {
    /** The owner has them leave. Upkeep shuts them out at once, and removes them when their data is gone. */
    'person.dismissed': Person;
  }
}

/** One line, since it is shown in cards and told to models. */
export const personName = z.string().transform(oneLine).pipe(z.string().min(1).max(60));

const schema = z.object({
  name: personName,
  role: z.enum(['owner', 'member', 'guest']),
  responsibleId: z.number().optional(),
  models: z.array(z.string()).optional(),
  dailyLimit: z.number().nonnegative().optional(),
});

/** The most that a person can spend in a day, which is never more than the house can. */
export const limitOf = (core: Core, { dailyLimit }: Pick<Person, 'dailyLimit'>): number =>
  Math.min(dailyLimit ?? Infinity, housePurse(core).day ?? Infinity);

export const responsibleOptions = async ({ people }: Core): Promise<FieldOption[]> =>
  (await people.query().whereNot({ role: 'guest' }).orderBy('id')).map(({ id, name }) => ({ value: id, label: name }));

/** The owner sees everyone. Anyone else sees themself and the guests whom they answer for. */
function visible({ core, person: { id, role } }: Session) {
  const everyone = core.people.query().orderBy('id');
  return role === 'owner' ? everyone : everyone.where((own) => own.where({ id }).orWhere({ responsibleId: id }));
}

/** Gives what a guest's changes were waiting for to whoever answers for them now, and tells the guest who that is. */
async function answerFor(core: Core, guest: Person, to: Person): Promise<void> {
  const { decisions, conversation } = core;
  const waiting = decisions
    .query()
    .where({ personId: await core.people.responsibleFor(guest), state: 'open' })
    .whereRaw("scope ->> 'personId' = ?", [guest.id]);
  for (const { id, needsPerson } of await waiting.update({ personId: to.id }).returning('*'))
    if (needsPerson) await decisions.pass(id, PERSON);
  if (to.id !== guest.id)
    await conversation.notify({ personId: guest.id }, say(t('people-answers-for-you', { name: to.name })));
}

export async function handOverGuests({ id }: Person, core: Core): Promise<void> {
  const owner = await core.people.owner();
  for (const guest of await core.people.query().where({ responsibleId: id })) await answerFor(core, guest, owner);
}

/** Nobody is made a guest, since their changes would then be shown to someone else. */
async function check(core: Core, before: Person, after: Person): Promise<void> {
  if (after.name !== before.name) throw new Refusal(t('people-own-name'));
  if (after.role !== before.role && !(before.role === 'guest' && after.role === 'member'))
    throw new Refusal(t('people-role-fixed'));
  const limit = limitOf(core, after);
  if (after.dailyLimit !== before.dailyLimit && (after.dailyLimit ?? 0) > limit)
    throw new Refusal(t('people-limit-above-house', { limit: { usd: limit } }));
  const { offered } = core.models;
  const stray = after.models?.find((name) => !offered.includes(name) && !before.models?.includes(name));
  if (stray) throw new Refusal(t('people-model-not-house', { name: stray }));
  const responsible = after.responsibleId && (await core.people.get(after.responsibleId));
  if (responsible && responsible.role === 'guest') throw new Refusal(t('people-responsible-guest'));
}

export const person = resource({
  name: 'person',
  summary: `The people of the house: role, allowed models and daily limit in dollars, set by the owner.
responsibleId answers for a guest's changes. No models means all of the house's. To invite someone, show the people page.`,
  schema,
  ids: async (session) => (await visible(session).pluck('id')).map(String),
  async read(id, session) {
    const row = await visible(session)
      .where({ id: Number(id) || 0 })
      .first();
    return (
      row && {
        name: row.name,
        role: row.role,
        ...(row.role === 'guest' && { responsibleId: await session.core.people.responsibleFor(row) }),
        ...(row.models && { models: row.models }),
        ...(row.dailyLimit !== null && { dailyLimit: toUsd(row.dailyLimit) }),
      }
    );
  },
  mayEdit: (_where, session) => session.person.role === 'owner',
  async write(id, state, { core }) {
    const { people } = core;
    const before = await people.get(Number(id));
    if (!state) {
      if (before.role === 'owner') throw new Refusal(t('people-owner-stays'));
      await core.emit('person.dismissed', before);
      return [t('people-remove-warning', { name: before.name })];
    }
    const dailyLimit = state.dailyLimit === undefined ? null : toMicro(state.dailyLimit);
    const after: Person = {
      ...before,
      ...state,
      dailyLimit,
      limitedUntil: dailyLimit === before.dailyLimit ? before.limitedUntil : 0,
      models: state.models?.length ? state.models : null,
      responsibleId: state.role === 'guest' ? (state.responsibleId ?? null) : null,
    };
    await check(core, before, after);
    const responsible = await people.responsibleFor(after);
    if (responsible !== (await people.responsibleFor(before)))
      await answerFor(core, before, await people.get(responsible));
    await people.change(before.id, after);
    return undefined;
  },
  removal: 'final',
  title: ({ name, role }) => dotted(name, t(`people-role-${role}`)),
  fields: async ({ role }, { core }) => [
    ...when(
      role === 'guest',
      field.oneOf(
        'role',
        t('people-role'),
        (['guest', 'member'] as const).map((value) => ({ value, label: t(`people-role-${value}`) })),
      ),
      field.oneOf('responsibleId', t('people-responsible'), await responsibleOptions(core)),
    ),
    field.someOf(
      'models',
      t('people-models'),
      core.models.offered.map((name) => ({ value: name, label: name })),
      { unset: t('people-models-all') },
    ),
    field.dollars('dailyLimit', t('people-limit'), { unset: t('people-limit-house') }),
  ],
  card: async (id, { core }) => ({
    lines: when((await core.people.get(Number(id))).limitedUntil > core.clock.now(), t('people-limit-reached')),
  }),
  async listing(session) {
    const limited = await visible(session).where('limitedUntil', '>', session.core.clock.now()).pluck('name');
    const invites = (['member', 'guest'] as const).map((role) =>
      choice(t(`people-invite-${role}`), 'people.invite', { role }),
    );
    return {
      lines: when(limited.length, t('people-limited', { names: { list: limited } })),
      choices: when(session.person.role === 'owner', ...invites),
    };
  },
  back: () => listOf('person'),
});

export const browsePeople = control({
  name: 'people',
  command: 'people',
  who: 'guest',
  reads: true,
  input: z.object({}),
  perform: (_args, session) => listView(session, 'person'),
});
