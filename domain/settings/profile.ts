import { IANAZone } from 'luxon';
import { z } from 'zod';
import { type Core, choice, found, mayUse, type Person, personPurse, Refusal, t, when } from '../core/index.ts';
import { chatNames, limitOf, ownChats, personName } from '../people/index.ts';
import { cardOf, field, resource } from '../resources/index.ts';
import { HOUSE, modelField } from './house.ts';
import { readZone, zoneNamed } from './zone.ts';

declare module '../core/feature.ts' {
  interface Slots {
    /** The foot of /settings. */
    settings: Record<string, never>;
  }
}

const schema = z.object({
  name: personName,
  zone: z
    .string()
    .transform((zone) => zoneNamed(zone) ?? zone)
    .refine((zone) => IANAZone.isValidZone(zone), 'expected an IANA zone, such as Europe/Lisbon'),
  language: z.string(),
  usualChatId: z.number().optional(),
  model: z.string().optional(),
  switches: z.array(z.string()).default([]),
});

const switchesOf = ({ registry }: Core, person: Person): string[] =>
  registry.features.flatMap(({ switches = [] }) =>
    switches.filter((each) => mayUse(person, each)).map(({ topic }) => topic),
  );

export const profile = resource({
  name: 'profile',
  summary: `The person's own name, time zone, language, usual channel, model and notifications.
zone is an IANA name. switches lists the notifications that are on. With no model, one is picked for them.`,
  schema,
  ids: ({ person }) => [String(person.id)],
  async read(id, { core, person }) {
    if (id !== String(person.id)) return undefined;
    const now = await core.people.get(person.id);
    const { name, zone, language, usualChatId, muted } = now;
    const switches = switchesOf(core, person).filter((topic) => !muted.includes(topic));
    return { name, zone, language, usualChatId: usualChatId ?? undefined, model: core.models.pickedBy(now), switches };
  },
  mayEdit: ({ id }, { person }) => id === String(person.id),
  async write(_id, state, { core, person }) {
    const { switches, model = null, usualChatId = person.usualChatId, ...rest } = found(state);
    const { languages } = core.translator;
    const models = core.models.allowedFor(person);
    if (!languages.includes(rest.language))
      throw new Refusal(t('settings-language-unknown', { languages: { list: languages } }));
    if (model && !models.includes(model))
      throw new Refusal(t('settings-model-not-yours', { name: model, models: { list: models } }));
    // A card says who is asking, so nobody may take another's name.
    const namesake = rest.name !== person.name && (await core.people.named(rest.name));
    if (namesake && namesake.id !== person.id) throw new Refusal(t('settings-name-taken', { name: rest.name }));
    if (usualChatId) found((await ownChats(core, person)).find(({ id }) => id === usualChatId));
    const muted = switchesOf(core, person).filter((topic) => !switches.includes(topic));
    await core.people.change(person.id, { ...rest, model, usualChatId, muted });
  },
  title: () => t('settings-title'),
  async fields(_state, { core, person }) {
    const { translator } = core;
    const languages = translator.languages.map((language) => {
      // Inside a sentence, many languages write their own name in lower case.
      const name = translator.translate(t('language-name'), { ...person, language });
      return { value: language, label: name.charAt(0).toLocaleUpperCase(language) + name.slice(1) };
    });
    const switches = switchesOf(core, person).map((value) => ({
      value,
      label: core.named(`switch-${value}`) ?? value,
    }));
    return [
      field.text('name', t('settings-name')),
      field.text('zone', t('settings-zone'), {
        hint: t('settings-zone-hint'),
        parse: (typed) => readZone(typed, translator.languages),
      }),
      field.oneOf('language', t('settings-language'), languages),
      field.oneOf('usualChatId', t('settings-usual'), chatNames(core, await ownChats(core, person))),
      modelField('model', t('settings-model'), core.models.allowedFor(person), {
        unset: t('settings-model-automatic'),
      }),
      ...when(switches.length, field.someOf('switches', t('settings-switches'), switches)),
    ];
  },
  async card(_id, session) {
    const { core, person } = session;
    const added = await core.sections('settings', {}, session);
    const { day } = await core.ledger.spent(personPurse(core, person));
    const models = core.models.allowedFor(person);
    const isOwner = person.role === 'owner';
    return {
      lines: [
        '',
        t('settings-your-models', { models: models.length > 0 ? { list: models } : t('field-none') }),
        t('settings-spent', { spent: { usd: day }, limit: { usd: limitOf(core, person) } }),
        t(isOwner ? 'settings-limits-yours' : 'settings-limits-owners'),
        ...added.lines,
      ],
      choices: [
        choice(t('people-channels'), 'people.channels'),
        ...added.choices,
        ...when(isOwner, { label: t('resource-house'), ...cardOf(HOUSE, HOUSE) }),
        choice(t('patch-history'), 'resource.history'),
      ],
    };
  },
});
