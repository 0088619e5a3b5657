import { z } from 'zod';
import { action, handler } from '../../domain/core/index.ts';
import { systemOne } from '../memory/support.ts';
import { startWork } from '../work/support.ts';

export const LEVELS = {
  list: [
    { level: 1, name: 'Operational', decides: 'self' },
    { level: 2, name: 'Tactical', decides: 'boss', when: { min_risk: 'irreversible' } },
    { level: 3, name: 'Managerial', decides: 'head', when: { over_usd: 20, kinds: ['roadmap'] } },
    {
      level: 4,
      name: 'Strategic',
      decides: 'ceo',
      route: 'opinions',
      when: { over_usd: 100, public: true, kinds: ['price'], words: ['rescisão'] },
    },
  ],
};

/** Actions that are public, that always ask, and that have a reversible stand-in. */
function shop() {
  const done = [];
  const define = (name, more, how) =>
    handler(
      action({
        name: `shop.${name}`,
        label: `${name} it`,
        risk: 'irreversible',
        summary: name,
        input: z.object({ to: z.string() }),
        output: z.boolean(),
        ...more,
      }),
      { perform: async ({ to }) => done.push(`${name} ${to}`) > 0, ...how },
    );
  const handlers = [
    define('announce', { facts: () => ({ public: true }) }),
    define('text', { alwaysAsks: true }),
    define('shred', {}, { soften: async ({ to }) => done.push(`bin ${to}`) > 0, undo: async () => {} }),
  ];
  const packs = [{ name: 'shop', summary: 'a shop', audience: 'both', actions: handlers.map(({ action }) => action) }];
  return { done, feature: { handlers, packs } };
}

export const TOOLS = ['post.look', 'post.file', 'post.send', 'shop.announce', 'shop.text', 'shop.shred'];

/** Ana heads the department, Bo reports to her and Cy to Bo. `jev` answers with a probability, or throws. */
export async function startFirm(changes = {}, { jev, env = {}, ...options } = {}) {
  const store = shop();
  const judge = jev && { TYPESAFE_API_KEY: 'key', TYPESAFE_BASE_URL: (await systemOne(jev)).url };
  const house = await startWork(
    {
      roles: [{ id: 'clerk', title: 'Clerk', capabilities: [...TOOLS, 'costs.read', 'company.budget_propose'] }],
      members: Object.entries({ Ana: 'ceo', Bo: 'ana', Cy: 'bo' }).map(([name, reports_to]) => ({
        id: name.toLowerCase(),
        name,
        role: 'clerk',
        department: 'mail',
        reports_to,
      })),
      ...changes,
    },
    { ...options, env: { ...judge, ...env }, extra: [store.feature] },
  );
  return Object.assign(house, {
    store,
    send: (to = 'Rui', more = {}) => house.act('cy', 'post.send', { to, ...more }),
    decisions: () => house.core.decisions.query().whereRaw("scope ->> 'companyId' IS NOT NULL").orderBy('id'),
    houseRule: (verdict, when, id = '1-rule') =>
      house.core.db.table('rules').insert({
        id,
        personId: 1,
        tier: 'house',
        everyone: false,
        rule: { text: 'My own secret rule', verdict, when },
      }),
  });
}
