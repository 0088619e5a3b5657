import type { Feature } from '../../../domain/core/index.ts';
import { account } from './client.ts';
import { issues } from './issues.ts';
import { pulls } from './pulls.ts';
import { reads } from './reads.ts';
import { sponsors } from './sponsors.ts';

export const githubServices: Feature = { accounts: [account], handlers: [...reads, ...issues, ...pulls, sponsors] };
