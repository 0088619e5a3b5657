/**
 * The verdict on a record of what the outside servers saw:
 * - `errands`: all that the program accepted, as { ref, kind, chatId, channel, inStorm }. Every message about one quotes its `ref`.
 * - `messages`: what the chat servers took, as { chatId, text, options, life, isEdit }, and `unconfirmed` if a fault
 *   kept the answer from the program.
 * - `answers` and `effects`: each yes or no, as { ref, yes, at }, and each POST performed, as { ref, at }.
 * - `bills`: each model call, as { amount, limits }, with the limit that each of its purses then had.
 * - `refused` and `held`: refs that were turned away, or wait for tomorrow's budget. No message quotes these.
 * - `met` and `faults`: the limits that stopped something, and how often each server failed.
 */

import { isDeepStrictEqual } from 'node:util';

export const KINDS = ['chat', 'reminder', 'routine', 'schedule', 'task', 'job', 'company'];
/** The kinds that need a yes, and then change something outside. */
export const EFFECTIVE = ['routine', 'schedule', 'task'];
export const CHANNELS = ['Telegram', 'WhatsApp'];
const PURSES = ['house', 'person', 'company'];
const SERVERS = ['model', ...CHANNELS, 'webhook', 'service'];

export const refsIn = (text) => text.match(/ref-\d+/g) ?? [];

/** How a person learns that an errand is over. A task ends in its effect, and a no ends it sooner. */
const ENDINGS = {
  chat: (ref) => `Heard ${ref}`,
  reminder: (ref) => `⏰ Stretch ${ref}`,
  routine: (ref) => `Ordered ${ref}`,
  schedule: (ref) => `Ordered ${ref}`,
  task: (ref) => `Ready ${ref}`,
  job: (ref) => `Report ${ref}`,
  company: (ref) => `Painted ${ref} blue`,
};
const REFUSAL = /has no room for this|then could not/;
const DECLINED = /✓ (Deny|Discard)/;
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
  // Where a card cannot be edited, the answer to a no does not quote it.
  const bareNoes = grouped(messages, ({ chatId, text }) => (DECLINED.test(text) && !refsIn(text)[0] ? [chatId] : []));
  const fateOf = ({ ref, kind, chatId }) => {
    const heard = (about.get(ref) ?? []).filter((message) => message.chatId === chatId).map(({ text }) => text);
    const tookEffect = performed.has(ref) || !EFFECTIVE.includes(kind);
    if (tookEffect && heard.some((text) => text.includes(ENDINGS[kind](ref)))) return 'done';
    if (declined.has(ref) && (heard.some((text) => DECLINED.test(text)) || bareNoes.get(chatId)?.pop()))
      return 'declined';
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

/** A notice that is sent again may have later ones folded into it. */
const repeatsIt = (later, { text, options }) =>
  `${later.text}\n`.startsWith(`${text}\n`) && isDeepStrictEqual(later.options, options);

/**
 * Why each message that came again did so. The program cannot know a message's fate if a `fault` hid the answer, or if
 * it was a chat's last before a `kill`. Any other repeat is `needless`.
 */
function repeatCauses({ messages }) {
  return [...grouped(messages, ({ chatId }) => [chatId]).values()].flatMap((chat) =>
    chat.flatMap((message, index) => {
      const [ref] = refsIn(message.text);
      const later = chat.slice(index + 1);
      if (!ref || message.isEdit || !later.some((other) => !other.isEdit && repeatsIt(other, message))) return [];
      const wasLast = later.every(({ life }) => life !== message.life);
      return { ref, cause: message.unconfirmed ? 'fault' : wasLast ? 'kill' : 'needless' };
    }),
  );
}

const ran = (errands) => errands.some(({ inStorm }) => inStorm) && errands.some(({ fate }) => fate === 'done');

export function tally(record) {
  const errands = fates(record);
  const purses = spending(record);
  const causes = repeatCauses(record);
  const repeatedBy = (wanted) => causes.filter(({ cause }) => cause === wanted).map(({ ref }) => ref);
  const failures = {
    'Accepted messages lost': errands.filter(({ fate }) => fate === 'lost').map(({ kind, ref }) => `${kind} ${ref}`),
    'Outside effects repeated': surplus(grouped(record.effects, ({ ref }) => [ref])),
    'Approvals bypassed': bypasses(record),
    'Limits passed': PURSES.filter((name) => purses[name].passed > 0),
    'Chat messages repeated needlessly': repeatedBy('needless'),
    'Load that never ran': [
      ...KINDS.filter((kind) => !ran(errands.filter((errand) => errand.kind === kind))),
      ...CHANNELS.filter((name) => !ran(errands.filter(({ channel }) => channel === name))),
      ...(errands.some(({ fate }) => fate === 'declined') ? [] : ['a no']),
      ...PURSES.filter((name) => !record.met.includes(name) || purses[name].billed === 0).map(
        (name) => `${name} limit`,
      ),
      ...SERVERS.filter((name) => !record.faults[name]).map((name) => `${name} faults`),
    ],
  };
  const ok = Object.values(failures).every((found) => found.length === 0);
  return {
    ok,
    failures,
    errands,
    purses,
    repeats: { fault: repeatedBy('fault').length, kill: repeatedBy('kill').length },
  };
}
