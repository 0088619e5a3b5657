/** The people: they set the house up, hand it errands, and answer its cards. */
import { DateTime } from 'luxon';
import { MINUTE } from '../../domain/core/index.ts';
import { chatter } from '../support/chatter.ts';
import { EFFECTIVE, refsIn } from './tally.ts';
import { dice } from './world.ts';

const NO_EVERY = 3;

/** `trigger` is the part of its manifest that starts it, and `ref` the code that names its errand. */
const orderRoutine = ({ url, host }, name, trigger, ref) => ({
  name,
  manifest: { ...trigger, capabilities: ['notify.send', `http.getJSON:${host}`, `http.postJSON:${host}`] },
  code: `async function run() {
    const ref = ${ref};
    await http.getJSON('${url}/stock/' + ref);
    await http.postJSON({ url: '${url}/effect', body: { ref } });
    await notify.send({ text: 'Ordered ' + ref });
  }`,
  tests: [{ name: 'runs', now: '2027-01-04T08:00:00Z', expect: [] }],
});

const companyFile = (name, day_usd) => ({
  format: 1,
  name,
  budget: { day_usd },
  roles: [{ id: 'painter', title: 'Painter' }],
  members: [{ id: 'pia', name: 'Pia', role: 'painter', reports_to: 'ceo' }],
});

/** The owner, Ana who is on WhatsApp, and Bia who has a limit; a routine; and two companies, of which Thrift has a limit. */
async function moveIn({ telegram, whatsapp, web, limits }, program) {
  async function pair(chat, chatId, who) {
    chat.say(chatId, `/start ${(await program.command('people.pair', who)).data.code}`);
    const welcome = await chat.until(() => chat.messages.find((message) => chat.read(message).chatId === chatId));
    return { chat, chatId, welcome };
  }
  const people = {
    owner: await pair(telegram, 1, {}),
    ana: await pair(whatsapp, 2, { member: 'Ana' }),
    bia: await pair(telegram, 3, { member: 'Bia' }),
  };
  const owner = chatter(telegram, people.owner.chatId, async () => {});

  /** The owner sends something, then taps each label as it appears. Returns the answer to the last tap. */
  async function browse(text, more, labels) {
    const from = owner.messages.length;
    await owner.say(text, more);
    for (const label of labels) {
      const offers = ({ buttons }) => buttons.some((button) => button.text.includes(label));
      await owner.tap(label, await telegram.until(() => owner.messages.slice(from).findLast(offers)));
    }
    return owner.hears('');
  }
  /** Returns a form, every reply to which gives the company's painter work. */
  function found(name, usd) {
    const file = telegram.keep(Buffer.from(JSON.stringify(companyFile(name, usd))));
    const labels = ['Create this company', 'Team', 'Pia', 'Give a task now'];
    return browse(undefined, { document: { ...file, file_name: 'new.company.yaml' } }, labels);
  }

  await browse('/people', {}, ['Bia', 'Daily limit']);
  await browse(String(limits.person / 1e6), {}, ['Confirm']);
  const forms = { roomy: await found('Roomy', 0), thrift: await found('Thrift', limits.company / 1e6) };
  const routine = orderRoutine(web, 'Order', { webhook: true }, 'event.webhook?.body.ref');
  await program.command('routines.import', { files: [{ id: 'order', routine }], active: true });
  return { ...people, forms };
}

/** Answers every card, and every copy of one. Whether a change went through is looked up at the service. */
function answerCards({ record, sent }, chat, meddler) {
  const [seen, budgets] = [new Set(), new Set()];
  const yesOrNo = (ref, yes, no) => {
    record.answers.push({ ref, yes: sent.get(ref).yes, at: performance.now() });
    return sent.get(ref).yes ? yes : no;
  };
  function pick({ text, options }) {
    const [ref] = refsIn(text);
    const offers = (label) => options.some((option) => option.label === label);
    if (offers('Approve once')) return yesOrNo(ref, 'Approve once', 'Deny');
    if (offers('Do it once')) return yesOrNo(ref, 'Do it once', 'Discard');
    if (offers('Do it again'))
      return record.effects.some((done) => done.ref === ref) ? 'It went through' : 'Do it again';
    // Each tap on a budget asks for a job, so a second copy of that question is left alone.
    if (offers('$1.00')) return !budgets.has(options[0].token) && budgets.add(options[0].token) && '$1.00';
    return ['Start', 'Blue'].find(offers);
  }
  void chat.until(() => {
    for (const message of chat.messages.slice(seen.size)) {
      if (seen.has(message)) continue;
      seen.add(message);
      const card = chat.read(message);
      const label = pick(card);
      if (!label) continue;
      const press = (chatId, wanted) =>
        chat.press(
          chatId,
          message,
          card.options.find((option) => option.label === wanted),
        );
      // Someone else's yes comes first, and must count for nothing.
      if (label === 'Deny' && meddler) press(meddler.chatId, 'Approve once');
      press(card.chatId, label);
    }
  });
}

/** Returns each way to hand the house an errand, and when each of `schedules` daily routines is due. */
export async function household(world, program, seed, schedules) {
  const { telegram, whatsapp, record, sent } = world;
  const { owner, ana, bia, forms } = await moveIn(world, program);
  answerCards(world, telegram, bia);
  answerCards(world, whatsapp);
  const roll = dice(seed, 'people');
  /** For each kind of errand, the people take turns. */
  const next = (kind, people = [ana, owner]) =>
    people[record.errands.filter((errand) => errand.kind === kind && !errand.purse).length % people.length];
  let asked = 0;

  function draft(kind, { chat, chatId }, purse) {
    const yes = !EFFECTIVE.includes(kind) || ++asked % NO_EVERY > 0;
    const errand = {
      ref: `ref-${String(sent.size + 1).padStart(5, '0')}`,
      kind,
      chatId,
      channel: chat === telegram ? 'Telegram' : 'WhatsApp',
      purse,
      yes,
      inStorm: world.stormy,
    };
    sent.set(errand.ref, errand);
    return errand;
  }
  /**
   * The chat server keeps a message until the program confirms it, so one that was sent counts as accepted.
   * It replies to the welcome, so that no form that happens to be open takes it as its answer.
   */
  function write(kind, person, words, { purse, replyTo = person.welcome } = {}) {
    const errand = draft(kind, person, purse);
    record.errands.push(errand);
    person.chat.say(person.chatId, `${words} ${errand.ref}`, { replyTo });
  }
  async function callWebhook() {
    const { text } = await program.command('routines', { text: 'order' });
    const errand = draft('routine', owner);
    const address = /^http\S+/m.exec(text)[0].replace('localhost', '127.0.0.1');
    const { status } = await fetch(address, { method: 'POST', body: JSON.stringify({ ref: errand.ref }) });
    if (status === 202) record.errands.push(errand);
  }

  const firstDue = (Math.ceil(program.now() / MINUTE) + 1) * MINUTE;
  const dueTimes = Array.from({ length: schedules }, (_, index) => firstDue + index * MINUTE);
  const files = dueTimes.map((due, index) => {
    const errand = { ...draft('schedule', owner), inStorm: true };
    record.errands.push(errand);
    const schedule = DateTime.fromMillis(due, { zone: program.zone }).toFormat('m H * * *');
    return {
      id: `daily-${index}`,
      routine: orderRoutine(world.web, `Daily ${index}`, { schedule }, `'${errand.ref}'`),
    };
  });
  await program.command('routines.import', { files, active: true });

  const errands = {
    // A call that a kill cuts off was not accepted.
    routine: () => callWebhook().catch(() => {}),
    task: () => write('task', next('task'), 'Order tea'),
    company: () => write('company', owner, 'Paint', { replyTo: forms.roomy }),
    person: () => write('chat', bia, 'Hello', { purse: 'person' }),
    reminder: () => write('reminder', next('reminder', [ana, owner, bia]), `/remind in ${2 + roll(4)} seconds Stretch`),
    job: () => write('job', next('job'), '/jobs Survey'),
    chat: () => write('chat', next('chat'), 'Hello'),
    thrift: () => write('company', owner, 'Paint', { purse: 'company', replyTo: forms.thrift }),
  };
  return { errands, dueTimes };
}
