import { z } from 'zod';
import { type Core, control, portNumber, publicUrl, Refusal, say, t, when } from '../core/index.ts';

/** How phones get to the admin page. The last two go through a proxy on this machine, and need its address. */
export const REACHES = ['machine', 'network', 'tailscale', 'public'] as const;

export interface Reach {
  how: (typeof REACHES)[number];
  /** What links begin with. */
  address: string;
  port: string;
}

export const proxied = (how: Reach['how']): boolean => how === 'tailscale' || how === 'public';

export function reachOf({ web, config }: Core): Reach {
  const address = web.address();
  const proxy = address.endsWith('.ts.net') ? 'tailscale' : 'public';
  const how = web.local ? 'machine' : config.get('RETINUE_PUBLIC_URL') ? proxy : 'network';
  return { how, address, port: String(web.port) };
}

function originFrom(typed: string): string {
  const origin = publicUrl.safeParse(typed.includes('://') ? typed : `https://${typed}`).data;
  if (!origin) throw new Refusal(t('setup-reach-bad-url'));
  return origin;
}

export const savePort = control({
  name: 'setup.port',
  who: 'owner',
  input: z.object({ port: z.coerce.string().trim() }),
  async perform({ port: typed }, { core: { config } }) {
    const port = portNumber.safeParse(typed || undefined).data;
    if (port === undefined) throw new Refusal(t('setup-port-invalid'));
    if (config.fromEnvironment('RETINUE_PORT')) throw new Refusal(t('setup-fixed', { names: 'RETINUE_PORT' }));
    await config.set({ RETINUE_PORT: typed && String(port) });
    return say(t('setup-port-saved', { port: String(port) }));
  },
});

export const saveReach = control({
  name: 'setup.reach',
  who: 'owner',
  outside: true,
  input: z.object({ how: z.enum(REACHES), url: z.string().trim().default('') }),
  async perform({ how, url }, { core: { config, web } }) {
    const wanted = {
      RETINUE_HOST: how === 'network' ? '0.0.0.0' : null,
      RETINUE_PUBLIC_URL: proxied(how) ? originFrom(url) : null,
    };
    await config.set(wanted);
    const fixed = Object.entries(wanted).flatMap(([name, value]) => when((config.get(name) ?? null) !== value, name));
    return say(
      t('setup-reach-saved', { address: web.address() }),
      ...when(fixed.length, t('setup-fixed', { names: { list: fixed } })),
    );
  },
});
