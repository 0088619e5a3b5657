import { z } from 'zod';
import { action, handler } from '../../domain/core/index.ts';

/** A pack with one action of each risk, for testing the core apart from any real service. */
export function postOffice() {
  const done = [];
  const office = { done, before: undefined };
  const define = (name, risk, more = {}) =>
    handler(
      action({
        name: `post.${name}`,
        risk,
        summary: name,
        label: `${name} a letter`,
        input: z.object({ to: z.string() }),
        output: z.object({ ok: z.boolean() }),
        facts: ({ to }) => ({ recipients: to ? [to] : [] }),
      }),
      {
        async perform({ to }) {
          await office.before?.(name);
          done.push(`${name} ${to}`);
          return { ok: true };
        },
        ...more,
      },
    );
  const handlers = [
    define('look', 'read'),
    define('file', 'reversible', { undo: async ({ args }) => void done.push(`unfile ${args.to}`) }),
    define('send', 'irreversible'),
  ];
  const pack = { name: 'post', summary: 'letters', audience: 'both', actions: handlers.map(({ action }) => action) };
  return Object.assign(office, { feature: { packs: [pack], handlers } });
}
