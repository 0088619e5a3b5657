import type { Outgoing } from '../../domain/core/index.ts';

/** Platforms take an avatar only as a picture's address, so an emoji goes before the name. */
export function appearance({ name, avatar = '' }: NonNullable<Outgoing['persona']>): {
  name: string;
  picture?: string;
} {
  return /^https?:\/\//.test(avatar) ? { name, picture: avatar } : { name: `${avatar} ${name}`.trim() };
}
