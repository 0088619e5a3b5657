import { packs } from '../../domain/catalogue/index.ts';
import type { Engine } from '../../domain/script/index.ts';
import { sandbox } from '../wiring/sandbox.ts';
import { machineWords } from './output.ts';

const actions = new Map(packs.flatMap((pack) => pack.actions).map((action) => [action.name, action]));

/** Checks routines against the built-in catalogue, with no house open. */
export const engine: Engine = { sandbox, action: (name) => actions.get(name), packs: () => packs, words: machineWords };
