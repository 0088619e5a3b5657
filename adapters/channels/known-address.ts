import type { ChannelLink } from '../../domain/core/index.ts';

/** Of the ids by which a platform knows one person, the one that their chat is kept under, if they have a chat. */
export async function knownAddress(link: ChannelLink, ids: string[]): Promise<string | undefined> {
  return (await link.places()).find(({ address }) => ids.includes(address))?.address;
}
