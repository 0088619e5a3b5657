import type { Feature } from '../core/index.ts';
import { pair } from './pairing.ts';

export { identify, invite, link, TERMINAL } from './pairing.ts';

export const people: Feature = { controls: [pair] };
