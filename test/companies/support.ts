import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { createCompany, loadCompany } from '../../domain/companies/index.ts';
import { accountKind, action, handler, runKind } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

export const BAKERY = readFileSync(new URL('bakery.company.yaml', import.meta.url), 'utf8');

/** Ana leads the mail room, Bo reports to her and Cy to Bo. */
export const COURIERS = {
  format: 1,
  name: 'Couriers',
  departments: [{ id: 'mail', name: 'Mail room' }],
  roles: [
    { id: 'clerk', title: 'Clerk', capabilities: ['post.look', 'post.file', 'post.send', 'safe.peek', 'safe.empty'] },
  ],
  members: [
    { id: 'ana', name: 'Ana', role: 'clerk', department: 'mail', reports_to: 'ceo' },
    { id: 'bo', name: 'Bo', role: 'clerk', department: 'mail', reports_to: 'ana' },
    { id: 'cy', name: 'Cy', role: 'clerk', reports_to: 'bo' },
  ],
};

/** Two actions that say whose account they were given. */
function safe() {
  const define = (name, risk) =>
    handler(
      action({ name: `safe.${name}`, risk, summary: name, input: z.object({}), output: z.string(), account: 'safe' }),
      {
        perform: async (_args, { account }) => account.code,
        undo: async () => {},
      },
    );
  const handlers = [define('peek', 'read'), define('empty', 'reversible')];
  return {
    handlers,
    packs: [{ name: 'safe', summary: 'a safe', audience: 'both', actions: handlers.map(({ action }) => action) }],
    accounts: [accountKind({ kind: 'safe', schema: z.object({ code: z.string() }), secrets: ['code'] })],
  };
}

/** A house whose owner has Couriers, with `changes` made to it. */
export async function startCompany(changes = {}, options = {}) {
  const [office, desk] = [postOffice(), errands()];
  const shifts = { done: [], during: undefined };
  const shift = runKind({
    kind: 'shift',
    lane: 'long',
    onDuty: true,
    input: z.object({}),
    async perform(_input, run) {
      await shifts.during?.(run);
      shifts.done.push(run.scope.memberId);
    },
  });
  const extra = [office.feature, desk.feature, safe(), { runs: [shift] }, ...(options.extra ?? [])];
  const house = await startHouse({ ...options, extra });
  const { id } = await createCompany(house.core, await house.core.people.owner(), { ...COURIERS, ...changes });
  const company = () => loadCompany(house.core, id);
  const scopeOf = async (memberId) => (await company()).scopeOf({ id: memberId });
  const tools = {
    office,
    desk,
    shifts,
    company,
    scopeOf,
    /** Performs an action as a member, and returns its result or the words of its refusal. */
    act: async (memberId, name, args = {}) => desk.call(house, await scopeOf(memberId), name, args),
    /** Queues work that is only done on duty. */
    async queue(...memberIds) {
      for (const memberId of memberIds)
        await house.core.runs.enqueue(shift, { scope: await scopeOf(memberId), input: {} });
    },
    /** Asks for edits in words, and returns what is shown. The model repeats a refusal. */
    async ask(resource, edit, person = house.owner) {
      house.model.script(call('settings', { resource, parent: id, edits: [edit] }));
      house.model.otherwise = ({ last }) => last;
      return person.say('Change the company');
    },
    async change(resource, edit, person = house.owner) {
      const shown = await tools.ask(resource, edit, person);
      await person.tap('Confirm', person.last);
      return shown;
    },
    /** Opens the company's card, then taps each label in turn. */
    async open(labels, person = house.owner) {
      let shown = await person.say('/companies couriers');
      for (const label of labels) shown = await person.tap(label, person.last);
      return shown;
    },
  };
  return Object.assign(house, tools);
}

export const sendFile = ({ telegram }, person, text, file_name = 'bakery.company.yaml') =>
  person.say(undefined, { document: { ...telegram.keep(Buffer.from(text)), file_name } });
