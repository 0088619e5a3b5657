import type { Feature } from '../core/index.ts';
import { answer, needs, show } from './needs.ts';

export const approvals: Feature = { controls: [needs, show, answer] };
