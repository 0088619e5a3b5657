import { QuickJsSandbox } from '../../adapters/sandbox/index.ts';
import type { Sandbox } from '../../domain/script/ports.ts';
import { shipped } from '../paths.ts';

export const sandbox: Sandbox = new QuickJsSandbox(shipped('dist/sandbox.js'));
