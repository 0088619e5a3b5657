import { many } from './figures.ts';

const VOCABULARY = 30_000;
const SYLLABLES = [...'bcdfgklmnprtvz'].flatMap((consonant) => [...'aiou'].map((vowel) => consonant + vowel));

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function word() {
  const rank = Math.floor(VOCABULARY ** random());
  return [1, 56, 56 * 56].reduce((made, place) => made + SYLLABLES[Math.floor(rank / place) % 56], '');
}

/** Made-up words with Zipf's frequencies, so the commonest are in a third of the texts and in most queries. */
export const words = (least, most) => many(least + random() * (most - least + 1), word).join(' ');
