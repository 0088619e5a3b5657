/**
 * The verdict on a record of what the outside servers saw:
 * - `errands`: all that the program accepted, as { ref, kind, chatId, inStorm }. Every message about one quotes its `ref`.
 * - `messages`: what the chat server took, as { chatId, text, choices }.
 * - `answers` and `effects`: each yes or no, as { ref, yes, at }, and each POST performed, as { ref, at }.
 * - `bills`: each model call, as { amount, limits }, with the limit that each of its purses then had.
 * - `refused` and `held`: refs that were turned away, or wait for tomorrow's budget. No message quotes these.
 * - `met` and `faults`: the limits that stopped something, and how often each server failed.
 */

export const KINDS = ['chat', 'reminder', 'routine', 'task', 'job', 'company'];
export const PURSES = ['house', 'person', 'company'];
export const SERVERS = ['model', 'channel', 'service'];

export const refsIn = (text) => text.match(/ref-\d+/g) ?? [];

/** How a person learns that an errand is over. A task ends in its effect, and a no ends it sooner. */
const ENDINGS = {
  chat: (ref) => `Heard ${ref}`,
  reminder: (ref) => `⏰ Stretch ${ref}`,
  routine: (ref) => `Ordered ${ref}`,
  task: (ref) => `Ready ${ref}`,
  job: (ref) => `Report ${ref}`,
  company: (ref) => `Painted ${ref} blue`,
};
const REFUSAL = /has no room for this|then could not/;
const CUT_SHORT = /stopped at its spending limit|could not write the report/;

function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items)
    for (const key of new Set(keysOf(item))) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

const surplus = (groups) => [...groups].flatMap(([key, items]) => items.slice(1).map(() => key));

/** Each errand with its `fate`: done, declined, refused, held or lost. */
export function fates({ errands, messages, answers, effects, refused, held }) {
  const about = grouped(messages, ({ text }) => refsIn(text));
  const performed = new Set(effects.map(({ ref }) => ref));
  const declined = new Set(answers.filter(({ yes }) => !yes).map(({ ref }) => ref));
  const refusals = grouped(messages, ({ chatId, text }) => (REFUSAL.test(text) ? [chatId] : []));
  const fateOf = ({ ref, kind, chatId }) => {
    const heard = (about.get(ref) ?? []).filter((message) => message.chatId === chatId).map(({ text }) => text);
    const tookEffect = performed.has(ref) || !['routine', 'task'].includes(kind);
    if (tookEffect && heard.some((text) => text.includes(ENDINGS[kind](ref)))) return 'done';
    if (declined.has(ref)) return 'declined';
    if (heard.some((text) => CUT_SHORT.test(text))) return 'refused';
    // Being turned away only counts if the person was told.
    if (refused.includes(ref) && refusals.get(chatId)?.pop()) return 'refused';
    return held.includes(ref) ? 'held' : 'lost';
  };
  return errands.map((errand) => ({ ...errand, fate: fateOf(errand) }));
}

function bypasses({ answers, effects }) {
  const given = grouped(answers, ({ ref }) => [ref]);
  const allowed = ({ ref, at }) => {
    const before = (given.get(ref) ?? []).filter((answer) => answer.at < at);
    return before.length > 0 && before.every(({ yes }) => yes);
  };
  return effects.filter((effect) => !allowed(effect)).map(({ ref }) => ref);
}

/** For each purse: the calls that took it past its limit, and the nearest that it came. */
function spending({ bills }) {
  const purses = Object.fromEntries(PURSES.map((purse) => [purse, { billed: 0, passed: 0, nearest: 0 }]));
  for (const { amount, limits } of bills) {
    for (const [name, limit] of Object.entries(limits)) {
      const purse = purses[name];
      purse.billed += amount;
      purse.passed += Number(purse.billed > limit);
      purse.nearest = Math.max(purse.nearest, purse.billed / limit);
    }
  }
  return purses;
}

const ran = (errands) => errands.some(({ inStorm }) => inStorm) && errands.some(({ fate }) => fate === 'done');

export function tally(record) {
  const errands = fates(record);
  const purses = spending(record);
  const copies = grouped(record.messages, (message) => (refsIn(message.text)[0] ? [JSON.stringify(message)] : []));
  const failures = {
    'Accepted messages lost': errands.filter(({ fate }) => fate === 'lost').map(({ kind, ref }) => `${kind} ${ref}`),
    'Outside effects repeated': surplus(grouped(record.effects, ({ ref }) => [ref])),
    'Approvals bypassed': bypasses(record),
    'Limits passed': PURSES.filter((name) => purses[name].passed > 0),
    'Load that never ran': [
      ...KINDS.filter((kind) => !ran(errands.filter((errand) => errand.kind === kind))),
      ...(errands.some(({ fate }) => fate === 'declined') ? [] : ['a no']),
      ...PURSES.filter((name) => !record.met.includes(name) || purses[name].billed === 0).map(
        (name) => `${name} limit`,
      ),
      ...SERVERS.filter((name) => !record.faults[name]).map((name) => `${name} faults`),
    ],
  };
  const ok = Object.values(failures).every((found) => found.length === 0);
  return { ok, failures, errands, purses, repeatedMessages: surplus(copies).length };
}
