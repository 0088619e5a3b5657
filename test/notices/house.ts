import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

/** A house in which `act` calls an action for a person, as a routine called "Night shift" would. */
export async function busyHouse(options) {
  const [desk, office, answers] = [errands(), postOffice(), []];
  const listener = { on: { 'question.answered': async (event) => answers.push(event) } };
  const house = await startHouse({ ...options, extra: [desk.feature, office.feature, listener] });
  return Object.assign(house, {
    office,
    answers,
    act: (person, action, args, scope) => desk.call(house, { personId: person.id, ...scope }, action, args),
    work: (person, work) => desk.run(house, { personId: person.id }, work),
  });
}
