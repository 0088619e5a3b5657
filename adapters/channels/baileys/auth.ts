import { type AuthenticationState, BufferJSON, initAuthCreds, proto } from '@whiskeysockets/baileys';
import type { ChannelLink } from '../../../domain/core/index.ts';

/** The linked device's credentials and keys, in the vault. `save` keeps the credentials as they are now. */
export async function authState({ secrets }: ChannelLink): Promise<AuthenticationState & { save(): Promise<void> }> {
  const write = (name: string, value: unknown): Promise<void> =>
    secrets.set(name, value ? JSON.stringify(value, BufferJSON.replacer) : undefined);
  const read = async (name: string) => JSON.parse(String((await secrets.get(name)) ?? null), BufferJSON.reviver);

  const creds = (await read('creds')) ?? initAuthCreds();
  return {
    creds,
    save: () => write('creds', creds),
    keys: {
      async get(type, ids) {
        const revive = type === 'app-state-sync-key' ? proto.Message.AppStateSyncKeyData.fromObject : undefined;
        const values = await Promise.all(ids.map((id) => read(`${type}:${id}`)));
        return Object.fromEntries(values.flatMap((value, at) => (value ? [[ids[at], revive?.(value) ?? value]] : [])));
      },
      async set(data) {
        for (const [type, values] of Object.entries(data)) {
          for (const [id, value] of Object.entries(values)) await write(`${type}:${id}`, value);
        }
      },
    },
  };
}
