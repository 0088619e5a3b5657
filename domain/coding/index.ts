import { itemId, to } from '../companies/index.ts';
import { type Core, type Feature, t, when } from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import { consent, forgetChanged, revoke } from './consent.ts';
import { sweep } from './places.ts';
import type { Coder, Worktrees } from './ports.ts';
import { ALL, CODING, codes, codingOfMembers, VARIABLES, variables } from './settings.ts';
import { workspace } from './workspace.ts';

const tidy = async (core: Core): Promise<void> => core.detach(() => sweep(core));

/** Agents that code: a program changes a task's worktree, and we commit and push it. The first coder is the usual one. */
export const coding = (coders: Coder[], worktrees: Worktrees): Feature => ({
  handlers: [workspace(coders, worktrees)],
  resources: [codingOfMembers(coders), variables],
  decisions: [consent],
  controls: [revoke],
  start: tidy,
  on: {
    'task.closed': (_closed, core) => tidy(core),
    'company.deleted': (_company, core) => tidy(core),
    'run.ended': async ({ scope }, core) => scope.memberId && tidy(core),
    'company.changed': async ({ before, after }, core) => before && forgetChanged(core, before, after),
  },
  adds: {
    'company.member': async ({ company, member }) => ({
      choices: when(
        codes(company, member),
        to(t('resource-company-coding'), cardOf(CODING, itemId(company, member.id))),
      ),
    }),
    'company.knowledge': async ({ company }) => ({
      choices: when(
        company.agents.some((member) => codes(company, member)),
        to(t('resource-company-variables'), cardOf(VARIABLES, itemId(company, ALL))),
      ),
    }),
  },
});
