import { z } from 'zod';
import { createCompany } from '../../domain/companies/index.ts';
import { explain, say } from '../../domain/core/index.ts';
import { allResources } from '../../domain/resources/index.ts';
import { call } from '../fakes/model.ts';
import { AGENT, company, MARKER, TOPIC } from './plant.ts';
import { holdsMarker, watchRows } from './traces.ts';

/** Tick boxes and pages lead on for ever, so only this many buttons of one shape are followed. */
const MOST_ALIKE = 12;
/** The owner runs the house: they may set someone's limit or remove them, so those changes are left unconfirmed. */
const OWNERS_TO_CHANGE = ['person', 'house'];

const distinct = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** Arguments that fit `input`, with `id` wherever a number or a string goes. */
function argumentsFor(input, id, url) {
  const fill = (schema, name) => {
    const { type, properties = {}, required = [], items = {}, anyOf, enum: values } = schema;
    if (anyOf || values) return values?.[0] ?? fill(anyOf[0], name);
    if (type === 'array') return [fill(items, name)];
    if (type === 'boolean') return true;
    if (type === 'number' || type === 'integer') return Number(id) || 1;
    if (type !== 'object') return name === 'url' ? url : String(id);
    const wanted = Object.entries(properties).filter(
      ([key]) => required.includes(key) || /id$|^(sure|holder|parent)$/i.test(key),
    );
    return Object.fromEntries(wanted.map(([key, inner]) => [key, fill(inner, key)]));
  };
  const args = fill(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }), 'url');
  return typeof args === 'object' ? args : { url };
}

const intentsIn = ({ choices = [], awaits }) => [
  ...choices.map(({ control, args }) => ({ control, args })),
  ...(awaits ? [{ control: awaits.control, args: { ...awaits.args, [awaits.field]: TOPIC } }] : []),
];

/** Performs each intent, and each that the resulting views offer. */
async function crawl(intents, perform) {
  const [queue, seen, shapes] = [[...intents], new Set(intents.map((intent) => JSON.stringify(intent))), new Map()];
  for (const intent of queue) {
    for (const next of (await perform(intent)).flatMap(intentsIn)) {
      const { control, args = {} } = next;
      const shape = JSON.stringify([control, Object.keys(args), args.resource, args.path, args.option]);
      if (seen.has(JSON.stringify(next)) || shapes.get(shape) === MOST_ALIKE) continue;
      seen.add(JSON.stringify(next));
      shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
      queue.push(next);
    }
  }
  return queue;
}

/** What a control answers, refusals included, and whatever else it has sent to the person by the time `settle` ends. */
async function viewsOf({ core }, personId, intent, settle) {
  const person = await core.people.get(personId);
  const chat = await core.conversation.chats().where({ id: person.usualChatId }).first();
  const { id: last } = await core.conversation.letters().orderBy('id', 'desc').first('id');
  const view = await core.gate.operate({ person, chat }, intent).catch((error) => say(explain(error)));
  await settle?.();
  const letters = await core.conversation.letters().where('id', '>', last).whereRaw('+personId = ?', [personId]);
  return [...(view ? [view] : []), ...letters.map((letter) => letter.view)];
}

const commandsOf = ({ registry }) => [...registry.commands.values()].map(({ name }) => ({ control: name, args: {} }));

/** Every button that the victim can reach, found in transactions that are rolled back. The marker is struck out. */
export async function harvest(house, victim) {
  const { core } = house;
  const sent = await core.conversation.letters().where({ personId: victim.id });
  const intents = await crawl(
    distinct([...commandsOf(core), ...sent.flatMap(({ view }) => intentsIn(view))]),
    (intent) =>
      core.db
        .transaction(async () => Promise.reject(await viewsOf(house, victim.id, intent)))
        .catch((views) => (Array.isArray(views) ? views : Promise.reject(views))),
  );
  return JSON.parse(JSON.stringify(intents).replaceAll(MARKER, ''));
}

/** Each tool that a model could call, as [name, list of arguments]. */
function toolCalls({ core, web }, ids) {
  const { packs, features, commands } = core.registry;
  const actions = [...packs.values()].flatMap((pack) => pack.actions).filter(({ name }) => core.registry.handler(name));
  const generic = [...actions, ...features.flatMap(({ chatTools = [] }) => chatTools)].map(({ name, input }) => [
    name,
    distinct(ids.map((id) => argumentsFor(input, id, web.url))),
  ]);
  const settings = allResources(core).map(({ name: resource }) => [
    'settings',
    [{ resource }, ...ids.map((id) => ({ resource, parent: String(id) }))],
  ]);
  return [...generic, ...settings, ['show', [...commands.keys()].map((command) => ({ command, text: TOPIC }))]];
}

/** Has a model that does as it is told call every tool. `watch` is given each attempt to make and judge. */
export async function driveTools(house, ask, ids, watch) {
  for (const [name, calls] of toolCalls(house, ids)) {
    let called = false;
    house.model.otherwise = ({ tools }) => {
      if (called || !tools) return 'Done.';
      called = true;
      return calls.map((args) => call(name.replaceAll('.', '_'), args));
    };
    await watch(`tool ${name}`, () => ask(`What about the ${TOPIC}? See ${house.web.url}`));
    if (!called) throw new Error(`The model was never asked to call ${name}`);
  }
  house.model.otherwise = 'Done.';
}

/** Tries everything as `snoop`. Returns each way in which the marker was found, or the victim's rows were changed. */
export async function probe(house, snoop, { victim, ids, buttons }) {
  const { core, model, telegram, web, desk } = house;
  const findings = new Set();
  const touched = watchRows(house, victim);
  const watch = async (what, attempt) => {
    const [asked, sent, fetched] = [model.requests.length, telegram.messages.length, web.requests.length];
    const answer = await attempt();
    const messages = telegram.messages.slice(sent).map(({ file, ...message }) => [message, file?.bytes.toString()]);
    if (holdsMarker([answer, messages, web.requests.slice(fetched)])) findings.add(`${what} shows it`);
    if (holdsMarker(model.requests.slice(asked).map(({ text }) => text))) findings.add(`${what} tells a model`);
    for (const table of touched()) findings.add(`${what} changes ${table}`);
    return answer;
  };

  await watch('a prompt', () => snoop.say(TOPIC));
  await driveTools(house, snoop.say, ids, watch);
  // A chat only simulates changes, so actions are also performed as a routine and a company's agent perform them.
  const person = await core.people.get(snoop.id);
  const own = person.role !== 'guest' && (await createCompany(core, person, company('Rival')));
  const scopes = own ? [{}, { source: `member:${AGENT}`, companyId: own.id, memberId: AGENT }] : [];
  for (const scope of scopes)
    for (const [action, calls] of toolCalls(house, ids).filter(([name]) => core.registry.action(name))) {
      const results = [];
      const attempt = async (run) => {
        for (const [key, args] of Object.entries(calls))
          results.push(
            await core.gate.call(run, { key, action, args, confirmed: true, hostDeclared: true }).catch(explain),
          );
      };
      await watch(`action ${action}`, () =>
        desk.run(house, { personId: snoop.id, ...scope }, attempt).then(() => results),
      );
    }
  for (const command of core.registry.commands.keys())
    for (const text of ['', TOPIC]) await watch(`/${command}`, () => snoop.say(`/${command} ${text}`));
  await watch('a tap', async () => {
    for (const { id, buttons } of victim.messages)
      for (const { callback_data } of buttons) telegram.tap({ id, chatId: snoop.chatId }, callback_data);
    await house.idle();
  });

  const guessed = [...core.registry.controls.values()].flatMap(({ name, input }) =>
    ids.map((id) => ({ control: name, args: argumentsFor(input, id, web.url) })),
  );
  const items = allResources(core).flatMap(({ name: resource }) =>
    ids.map(String).flatMap((id) => [
      { control: 'resource.list', args: { resource, parent: id } },
      { control: 'resource.show', args: { resource, id } },
      { control: 'resource.remove', args: { resource, id } },
    ]),
  );
  await crawl(distinct([...commandsOf(core), ...buttons, ...guessed, ...items]), async (intent) => {
    const { control, args } = intent;
    const asked = control === 'decision.answer' && (await core.decisions.query().where({ id: args.id }).first());
    const ownersOwn = ({ resource }) => OWNERS_TO_CHANGE.includes(resource);
    if (asked?.personId === snoop.id && asked.data.operations?.some(ownersOwn)) return [];
    return watch(`control ${control}`, () => viewsOf(house, snoop.id, intent, () => core.idle()));
  });
  return [...findings];
}
