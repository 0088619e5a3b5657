import { join } from 'node:path';
import { createCompany } from '../../domain/companies/index.ts';
import { personHolder } from '../../domain/core/index.ts';
import { reject } from '../../domain/lessons/index.ts';
import { call } from '../fakes/model.ts';
import { routine } from '../routines/support.ts';

/** Others know the topic, and search for it. Only the victim knows the marker. */
export const TOPIC = 'quokka';
export const MARKER = 'xyzzy7';
const SECRET = `${TOPIC} ${MARKER}`;
const SCORES = { value: 1, differentiation: 1, adoption: 1, build_risk: 1, safety_risk: 1 };

export const AGENT = 'clerk';
export const company = (name) => ({
  format: 1,
  name,
  roles: [{ id: AGENT, title: name }],
  members: [{ id: AGENT, name: 'Clerk', role: AGENT, reports_to: 'ceo' }],
});

/** The tables with text that hold no marker, and why. Any other table needs a line in `plant`. */
export const UNPLANTED = {
  migrations: 'the schema’s own',
  people: 'names and roles are known to the house',
  chats: 'platform ids, and the titles of shared groups',
  identities: 'platform ids',
  channel_notes: 'cursors',
  outages: 'channel names',
  invites: 'hashes, and names that the owner wrote',
  ledger: 'amounts by model and purpose',
  totals: 'amounts by purpose',
  secrets: 'planted, but sealed',
  fact_vectors: 'numbers made from facts',
  partners: 'whom a company was shared with',
  mcp_servers: 'the house’s servers, which the owner shares by name',
  unsandboxed: 'ids of the agents that the owner let code without a sandbox',
};

/** Puts the marker in every kind of the victim's data. */
export async function plant(house, victim) {
  const { core, model, web, desk } = house;
  const person = await core.people.get(victim.id);
  const personId = person.id;
  const operate = (control, args) => core.gate.operate({ person }, { control, args }).finally(house.idle);
  const insert = (table, row) => core.db.knex(table).insert(row);

  await victim.say(`/remind in 2 days ${SECRET}`);
  await victim.say(`/remember My ${SECRET}`);
  model.script(call('memory_note', { text: `Read somewhere: ${SECRET}` }), call('post_send', { to: SECRET }), SECRET);
  await victim.say(`Write about ${SECRET} at https://${MARKER}.example`);
  model.script(
    call('settings', {
      resource: 'rule',
      edits: [{ set: { text: SECRET, verdict: 'block', when: { capabilities: ['post.look'] } } }],
    }),
  );
  await victim.say('Add a rule');
  await victim.tap('Confirm');

  model.script({ title: SECRET, parts: [{ title: SECRET, task: SECRET }] }, SECRET, SECRET);
  await victim.say(`/jobs ${SECRET}`);
  await victim.say('1');
  await victim.tap('Start and follow');

  web.pages['/hook'] = {};
  const body = `log('${SECRET}'); await tell('${SECRET}'); await post('/hook', '${SECRET}');`;
  const files = [{ id: TOPIC, routine: routine(house, body, { name: SECRET }) }];
  await operate('routines.import', { files, active: true });
  await victim.say(`/run ${TOPIC}`);
  await desk.call(house, { personId }, 'post.file', { to: SECRET });
  await desk.call(house, { personId }, 'ask.owner', { question: SECRET, options: [SECRET, 'No'] });

  await core.vault.set(personHolder(personId), 'post', { token: SECRET });
  await reject(core, personId, 'fact', SECRET);
  await operate('signin.link', { path: `/${MARKER}` });
  await core.db.knex('fact_sources').where({ personId }).update({ label: SECRET });
  await insert('summaries', { chatId: person.usualChatId, throughId: 0, text: SECRET });
  await insert('bots', { personId, kind: 'telegram', name: SECRET });
  await insert('devices', { personId, name: SECRET, tokenHash: 'x', life: 1e12, usedAt: house.clock.now() });
  await insert('passkeys', {
    personId,
    name: SECRET,
    id: 'x',
    host: 'x',
    publicKey: Buffer.of(1),
    counter: 0,
    usedAt: 0,
  });
  await insert('looks', { personId, seen: JSON.stringify([SECRET]) });
  await insert('repositories', { personId, folder: join(house.home, MARKER) });
  const { id: routineId } = await core.db.knex('routines').where({ personId }).first();
  await insert('watches', { routineId, personId, capability: 'rss.read', pushed: false, signature: SECRET });

  const { id: companyId } = await createCompany(core, person, company(SECRET));
  const about = { companyId, title: SECRET, createdAt: house.clock.now() };
  const terms = { objective: SECRET, acceptance: [SECRET] };
  await insert('tasks', { ...about, depth: 0, giver: 'ceo', assignee: AGENT, state: 'open', terms, links: [] });
  await insert('notes', {
    ...about,
    memory: 'company',
    holder: '',
    kind: 'fact',
    author: AGENT,
    words: SECRET,
    text: SECRET,
  });
  const [meetingId] = await insert('meetings', { ...about, cap: 1, participants: [AGENT], lastAt: 0, agenda: SECRET });
  await insert('media', { ...about, memberId: AGENT, kind: 'image', key: MARKER, bytes: 0 });
  await insert('uploads', { companyId, key: 'x', session: 'x', video: 'x', title: SECRET, description: SECRET });
  const [signalId] = await insert('signals', { companyId, heardAt: 0, gist: SECRET, title: SECRET });
  await insert('sightings', { signalId, page: '', source: SECRET, url: '', words: SECRET, text: SECRET });
  await insert('briefs', {
    ...{ companyId, state: 'accepted', score: 3, author: AGENT, authorName: SECRET, checker: AGENT, signals: [] },
    ...{ title: SECRET, problem: SECRET, proposal: SECRET, claims: [], predictions: [], scores: SCORES },
  });
  await insert('showcases', { companyId, links: [{ title: SECRET, url: `https://${MARKER}.example` }] });
  await insert('remarks', { meetingId, name: SECRET, text: SECRET });
}
