/** A person's routines that they gave to a member. Such a routine has the member's tools and accounts, and not theirs. */
import { z } from 'zod';
import { type Company, companyFor, memberCard, to } from '../companies/index.ts';
import {
  type Core,
  choice,
  control,
  found,
  paged,
  pageNumber,
  Refusal,
  type Session,
  t,
  type View,
  when,
} from '../core/index.ts';
import { type Installed, ownRoutine, revise, routinesTable, setState } from '../routines/index.ts';
import { capabilityOf, countedAs } from '../script/index.ts';

const given = (core: Core, { id, personId }: Company): Promise<Installed[]> =>
  routinesTable(core).where({ personId }).whereRaw("settings ->> '$.member.companyId' = ?", [id]);

/** It is paused first, so that it never starts on its person's own accounts unasked. */
async function takeBack(core: Core, routine: Installed): Promise<void> {
  const paused = await setState(core, routine, 'paused');
  const { member, ...settings } = paused.settings;
  await revise(
    core,
    { personId: routine.personId, source: 'person' },
    paused,
    { settings },
    t('work-routine-taken-back'),
  );
}

/** Takes back the routines of those who left, or of everyone when there is no company `after`. */
export async function takeBackOrphans(core: Core, before: Company, after?: Company): Promise<void> {
  for (const routine of await given(core, before))
    if (!after?.member(routine.settings.member?.memberId)) await takeBack(core, routine);
}

const seat = z.object({ companyId: z.int(), memberId: z.string() });

async function list(session: Session, args: z.output<typeof seat>, page = 0): Promise<View> {
  const { company } = await companyFor(session, args.companyId, 'own');
  const { name } = found(company.member(args.memberId));
  const its = (await given(session.core, company)).filter(
    ({ settings }) => settings.member?.memberId === args.memberId,
  );
  const free = routinesTable(session.core)
    .where({ personId: company.personId })
    .whereRaw("settings ->> 'member' IS NULL")
    .orderBy('name');
  const { rows, more } = await paged(free, page, { control: 'work.routines', args });
  return {
    lines: [
      { title: t('work-routines') },
      t('work-routines-about', { name }),
      ...when(its.length + rows.length === 0, t('routines-none')),
    ],
    choices: [
      ...when(page === 0, ...its).map(({ id, name }) =>
        choice(t('work-routine-take', { name }), 'work.routine.take', { ...args, id }),
      ),
      ...rows.map(({ id, name }) => choice(t('work-routine-give', { name }), 'work.routine.give', { ...args, id })),
      ...more,
      to(t('back'), memberCard(company.id, args.memberId)),
    ],
  };
}

export const automaticControls = [
  control({
    name: 'work.routines',
    who: 'member',
    input: seat.extend({ page: pageNumber }),
    perform: ({ page, ...args }, session) => list(session, args, page),
  }),
  control({
    name: 'work.routine.give',
    who: 'member',
    input: seat.extend({ id: z.int() }),
    async perform({ id, ...args }, session) {
      const { core, scope } = session;
      const { company } = await companyFor(session, args.companyId, 'own');
      const member = found(company.agent(args.memberId));
      const routine = await ownRoutine(session, id);
      const needed = routine.definition.manifest.capabilities.map((entry) => capabilityOf(entry).name);
      const beyond = needed.filter(
        (name) => countedAs(name) !== 'notify.send' && !company.capabilitiesOf(member).includes(name),
      );
      if (beyond.length > 0)
        throw new Refusal(t('work-routine-beyond', { name: member.name, tools: { list: beyond } }));
      const label = t('work-routine-given', { name: member.name });
      await revise(core, scope, routine, { settings: { ...routine.settings, member: args } }, label);
      const { lines, choices } = await list(session, args);
      return {
        lines: [label, ...when(routine.state !== 'active', t('work-routine-still-paused')), '', ...lines],
        choices,
      };
    },
  }),
  control({
    name: 'work.routine.take',
    who: 'member',
    input: seat.extend({ id: z.int() }),
    async perform({ id, ...args }, session) {
      await takeBack(session.core, await ownRoutine(session, id));
      const { lines, choices } = await list(session, args);
      return { lines: [t('work-routine-taken-back'), '', ...lines], choices };
    },
  }),
];
