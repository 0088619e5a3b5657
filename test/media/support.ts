import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { browser, linkedin, media, publish, youtube } from '../../domain/catalogue/index.ts';
import { fileOf, mediaTable } from '../../domain/media/library.ts';
import { call } from '../fakes/model.ts';
import { startWork } from '../work/support.ts';

export const NOTICE = 'Made with the help of AI.';
const PASSING = { format: 'short', seconds: 12, width: 1080, height: 1920, lufs: -14.2, captions: true };

const capabilities = [browser, media, youtube, linkedin, publish].flatMap(Object.values).map(({ name }) => name);

/** Couriers, whose agents browse, film and publish. */
export async function startStudio(changes = {}, options = {}) {
  const house = await startWork({ roles: [{ id: 'clerk', title: 'Clerk', capabilities }], ...changes }, options);
  const { companyId } = house;
  return Object.assign(house, {
    connect: (kind, account) => house.core.accounts.save(`member:${companyId}:ana`, kind, account),
    media: () => mediaTable(house.core).orderBy('id'),
    fileOf: async (id) => fileOf(house.core, await mediaTable(house.core).where({ id }).first()),
    filesOnDisk: () => readdirSync(house.home, { recursive: true }).filter((path) => /\.(mp3|mp4|png)$/.test(path)),
    /** A video as if Ana had rendered it. */
    async film(measures = {}, bytes = randomBytes(2000), more = {}) {
      const row = { companyId, memberId: 'ana', kind: 'video', key: randomBytes(16).toString('hex'), ...more };
      const file = fileOf(house.core, row);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
      const details = { title: 'Rye', bytes: bytes.length, createdAt: 0, measures: { ...PASSING, ...measures } };
      return (await house.core.db.insert('media', { ...details, ...row })).id;
    },
    /** Has Ana's model make one call, and returns what the CEO then sees. Her report repeats the result. */
    async has(tool, args) {
      house.cast({ ana: () => [call(tool, args), ({ results }) => `Result: ${results[0].replace(/<\/?data>/g, '')}`] });
      house.owner.news();
      await house.give('ana', 'Go on');
      return house.owner.news();
    },
    /** Takes back the latest action of this name. Returns the words of a refusal. */
    async undo(action) {
      const { core } = house;
      const step = await core.db.table('steps').where({ action, state: 'done' }).orderBy('id', 'desc').first();
      const refusal = await core.gate.undo(house.owner.id, step.id).catch((error) => core.english(error.text));
      await house.idle();
      return refusal;
    },
  });
}
