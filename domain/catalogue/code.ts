import { z } from 'zod';
import { action } from '../core/index.ts';
import { repo } from './github.ts';
import { aimedAt, amount, args, boolean, maybeText, number, pack, string, strings, text } from './shapes.ts';

export const code = {
  run: action({
    name: 'code.run',
    risk: 'read',
    summary: 'Run a program in a container with no network.',
    input: args({
      language: z.enum(['python', 'javascript', 'shell']).default('python'),
      code: text,
      input: maybeText,
    }),
    output: z.object({ exit_code: number, stdout: string, stderr: string }),
  }),
  workspace: action({
    name: 'code.workspace',
    risk: 'reversible',
    summary:
      "Have a coding agent change a repository (owner/name) on this task's own branch, and push it. It sees only the files and `instructions`. Then open the pull request from the branch that it returns. To add commits to an earlier pull request, give its head as `branch`.",
    input: args({
      repo,
      instructions: text,
      message: maybeText,
      base: maybeText,
      branch: maybeText,
      max_usd: amount.optional(),
    }),
    output: z.object({
      branch: string,
      base: string,
      commits: number,
      files: strings,
      pushed: boolean,
      summary: string,
    }),
    account: 'github',
    facts: ({ repo }) => aimedAt(repo),
  }),
};

const { run, workspace } = code;

export const codePack = pack('code', 'run programs', 'both', { run });
export const codingPack = pack('coding', 'change a repository', 'company', { workspace });
