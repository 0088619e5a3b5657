/** The people: they set the house up, hand it errands, and answer its cards. */
import { chatter } from '../support/chatter.ts';
import { refsIn } from './tally.ts';
import { dice } from './world.ts';

const NO_EVERY = 3;

const orderRoutine = ({ url, host }) => ({
  name: 'Order',
  manifest: { webhook: true, capabilities: ['notify.send', `http.getJSON:${host}`, `http.postJSON:${host}`] },
  code: `async function run() {
    const ref = event.webhook?.body.ref;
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

/** The owner, Ana, and Bia who has a limit; a routine; and two companies, of which Thrift has a limit. */
async function moveIn({ telegram, web, limits }, program) {
  async function pair(chatId, who) {
    const person = chatter(telegram, chatId, async () => {});
    await person.say(`/start ${(await program.command('people.pair', who)).data.code}`);
    await person.hears('Retinue');
    return person;
  }
  const [owner, ana, bia] = [await pair(1, {}), await pair(2, { member: 'Ana' }), await pair(3, { member: 'Bia' })];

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
  await program.command('routines.import', { files: [{ id: 'order', routine: orderRoutine(web) }], active: true });
  return { owner, ana, bia, forms };
}

/** Answers every card, and every copy of one. Whether a change went through is looked up at the service. */
function answerCards({ telegram, record, sent }) {
  const [seen, budgets] = [new Set(), new Set()];
  const yesOrNo = (ref, yes, no) => {
    record.answers.push({ ref, yes: sent.get(ref).yes, at: performance.now() });
    return sent.get(ref).yes ? yes : no;
  };
  function pick({ text, buttons }) {
    const [ref] = refsIn(text);
    const offers = (label) => buttons.some((button) => button.text === label);
    if (offers('Approve once')) return yesOrNo(ref, 'Approve once', 'Deny');
    if (offers('Do it once')) return yesOrNo(ref, 'Do it once', 'Discard');
    if (offers('Do it again'))
      return record.effects.some((done) => done.ref === ref) ? 'It went through' : 'Do it again';
    // Each tap on a budget asks for a job, so a second copy of that question is left alone.
    if (offers('$1.00'))
      return !budgets.has(buttons[0].callback_data) && budgets.add(buttons[0].callback_data) && '$1.00';
    return ['Start', 'Blue'].find(offers);
  }
  void telegram.until(() => {
    for (const message of telegram.messages.slice(seen.size)) {
      if (seen.has(message)) continue;
      seen.add(message);
      const label = pick(message);
      if (label) telegram.tap(message, message.buttons.find(({ text }) => text === label).callback_data);
    }
  });
}

/** Returns each way to hand the house an errand. */
export async function household(world, program, seed) {
  const { telegram, record, sent } = world;
  const { owner, ana, bia, forms } = await moveIn(world, program);
  answerCards(world);
  const roll = dice(seed, 'people');
  const someone = () => [owner, ana][roll(2)];
  let asked = 0;

  function draft(kind, { chatId }, purse) {
    const yes = !['routine', 'task'].includes(kind) || ++asked % NO_EVERY > 0;
    const errand = {
      ref: `ref-${String(sent.size + 1).padStart(5, '0')}`,
      kind,
      chatId,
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
  function write(kind, person, words, { purse, replyTo = person.messages[0] } = {}) {
    const errand = draft(kind, person, purse);
    record.errands.push(errand);
    telegram.say(person.chatId, `${words} ${errand.ref}`, { replyTo });
  }
  async function callWebhook() {
    const { text } = await program.command('routines', { text: 'order' });
    const errand = draft('routine', owner);
    const address = /^http\S+/m.exec(text)[0].replace('localhost', '127.0.0.1');
    const { status } = await fetch(address, { method: 'POST', body: JSON.stringify({ ref: errand.ref }) });
    if (status === 202) record.errands.push(errand);
  }

  return {
    // A call that a kill cuts off was not accepted.
    routine: () => callWebhook().catch(() => {}),
    task: () => write('task', someone(), 'Order tea'),
    company: () => write('company', owner, 'Paint', { replyTo: forms.roomy }),
    person: () => write('chat', bia, 'Hello', { purse: 'person' }),
    reminder: () => write('reminder', [owner, ana, bia][roll(3)], `/remind in ${2 + roll(4)} seconds Stretch`),
    job: () => write('job', someone(), '/jobs Survey'),
    chat: () => write('chat', someone(), 'Hello'),
    thrift: () => write('company', owner, 'Paint', { purse: 'company', replyTo: forms.thrift }),
  };
}
