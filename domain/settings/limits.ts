import { z } from 'zod';
import { entries, settingFields } from '../connections/index.ts';
import { clip, control, dollars, Refusal, say, t } from '../core/index.ts';
import { current, saveHouse, schema, VARIABLES } from './house.ts';

const { dailyLimit: LIMIT, allowedHosts: HOSTS } = VARIABLES;

const form = control({
  name: 'settings.limits',
  who: 'owner',
  input: z.object({}),
  async perform(_args, { core }) {
    const { dailyLimit, allowedHosts } = current(core);
    const values = [String(dailyLimit), allowedHosts.join(', ')];
    const fields = settingFields(core, [{ name: LIMIT }, { name: HOSTS, optional: true }]);
    return { lines: [], data: fields.map((field, index) => ({ ...field, value: values[index] })) };
  },
});

function limitFrom(typed: string): number {
  const limit = dollars.pipe(schema.shape.dailyLimit).safeParse(typed).data;
  if (limit === undefined) throw new Refusal(t('settings-limit-unclear', { typed: clip(typed, 80) }));
  return limit;
}

function hostsFrom(typed: string): string[] {
  const hosts = typed.match(/[^\s,;]+/g) ?? [];
  const bad = hosts.find((host) => !schema.shape.allowedHosts.safeParse([host]).success);
  if (bad) throw new Refusal(t('settings-host-unclear', { typed: clip(bad, 80) }));
  return hosts;
}

/** What the environment fixes is not in the form, and stays as it is. */
const save = control({
  name: 'settings.limits.save',
  who: 'owner',
  input: z.object({ entries }),
  async perform({ entries: { [LIMIT]: limit, [HOSTS]: hosts } }, { core }) {
    const before = current(core);
    const after = {
      ...before,
      ...(limit !== undefined && { dailyLimit: limitFrom(limit) }),
      ...(hosts !== undefined && { allowedHosts: hostsFrom(hosts) }),
    };
    return say(t('patch-saved'), ...(await saveHouse(core, after)));
  },
});

/** The house's limits as one form, for the admin page. */
export const limitControls = [form, save];
