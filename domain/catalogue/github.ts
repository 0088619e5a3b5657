import { z } from 'zod';
import { action, type Facts } from '../core/index.ts';
import {
  aimedAt,
  args,
  boolean,
  count,
  flag,
  listOf,
  maybeText,
  maybeTexts,
  nullableString,
  number,
  pack,
  string,
  strings,
  text,
  whole,
} from './shapes.ts';

export const repo = string
  .trim()
  .regex(/^[\w-]+\/(?!\.\.?$)[\w.-]+$/, 'expected owner/name')
  .describe('owner/name');
const one = args({ repo, number: whole });
const many = args({ repo, state: z.enum(['open', 'closed', 'all']).default('open'), max: count(30, 100) }, 'repo');
const item = { number, title: string, state: string, author: string, url: string };
const pull = { ...item, head: string, base: string, draft: boolean };
const numbered = z.object({ number, url: string });
const made = z.object({ id: number, url: string });
const atRepo = (given: { repo?: unknown }): Facts => aimedAt(given.repo);

export const github = {
  repo: action({
    name: 'github.repo',
    risk: 'read',
    summary: 'About a repository.',
    account: 'github',
    input: args({ repo }, 'repo'),
    output: z.object({
      name: string,
      description: string,
      default_branch: string,
      private: boolean,
      open_issues: number,
      url: string,
      pushed: string,
    }),
  }),
  issues: action({
    name: 'github.issues',
    risk: 'read',
    summary: 'List issues.',
    account: 'github',
    input: many,
    output: listOf({ ...item, labels: strings, updated: string, pull_request: boolean }),
  }),
  issue: action({
    name: 'github.issue',
    risk: 'read',
    summary: 'An issue, with its comments.',
    account: 'github',
    input: one,
    output: z.object({
      ...item,
      body: string,
      labels: strings,
      comments: listOf({ author: string, body: string, created: string }),
    }),
  }),
  pulls: action({
    name: 'github.pulls',
    risk: 'read',
    summary: 'List pull requests.',
    account: 'github',
    input: many,
    output: listOf({ ...pull, updated: string }),
  }),
  pr: action({
    name: 'github.pr',
    risk: 'read',
    summary: 'A pull request, with its files.',
    account: 'github',
    input: one,
    output: z.object({
      ...pull,
      body: string,
      mergeable: boolean.nullable(),
      merged: boolean,
      files: listOf({ name: string, status: string, additions: number, deletions: number }),
    }),
  }),
  checks: action({
    name: 'github.checks',
    risk: 'read',
    summary: 'The checks of a branch, tag, sha or pull/N.',
    account: 'github',
    input: args({ repo, ref: text }),
    output: z.object({
      state: z.enum(['success', 'failure', 'pending']),
      checks: listOf({ name: string, status: string, conclusion: nullableString, url: string }),
    }),
  }),
  issueCreate: action({
    name: 'github.issue_create',
    risk: 'reversible',
    summary: 'Open an issue; `acceptance` criteria become a checklist.',
    account: 'github',
    input: args({ repo, title: text, body: maybeText, labels: maybeTexts, acceptance: maybeTexts }),
    output: numbered,
    facts: atRepo,
  }),
  issueEdit: action({
    name: 'github.issue_edit',
    risk: 'reversible',
    summary: 'Change an issue.',
    account: 'github',
    input: args({
      repo,
      number: whole,
      title: maybeText,
      body: maybeText,
      state: z.enum(['open', 'closed']).optional(),
      labels: maybeTexts,
    }),
    output: numbered,
    facts: atRepo,
  }),
  prCreate: action({
    name: 'github.pr_create',
    risk: 'reversible',
    summary: 'Open a pull request.',
    account: 'github',
    input: args({ repo, head: text, title: text, base: maybeText, body: maybeText, draft: flag }),
    output: numbered,
    facts: atRepo,
  }),
  prReview: action({
    name: 'github.pr_review',
    risk: 'reversible',
    summary: 'Review a pull request.',
    account: 'github',
    input: args({ repo, number: whole, event: z.enum(['comment', 'approve', 'request_changes']), body: maybeText }),
    output: made,
    facts: atRepo,
  }),
  comment: action({
    name: 'github.comment',
    risk: 'irreversible',
    summary: 'Comment on an issue or pull request.',
    account: 'github',
    input: args({ repo, number: whole, body: text }),
    output: z.object({ ok: boolean, url: string }),
    facts: atRepo,
  }),
  merge: action({
    name: 'github.merge',
    risk: 'irreversible',
    summary: 'Merge a pull request.',
    account: 'github',
    input: args({ repo, number: whole, method: z.enum(['squash', 'merge', 'rebase']).default('squash') }),
    output: z.object({ merged: boolean, sha: string }),
    facts: atRepo,
  }),
  release: action({
    name: 'github.release',
    risk: 'irreversible',
    summary: 'Publish a release.',
    account: 'github',
    input: args({
      repo,
      tag: text,
      name: maybeText,
      body: maybeText,
      target: maybeText,
      draft: flag,
      prerelease: flag,
    }),
    output: made,
    facts: (given) => ({ ...atRepo(given), public: given.draft !== true }),
  }),
  sponsors: action({
    name: 'github.sponsors',
    risk: 'read',
    summary: 'Sponsors and their income in dollars, of this account or an organization.',
    account: 'github',
    input: args({ organization: maybeText }, 'organization'),
    output: z.object({
      monthly_usd: number,
      next_payout_usd: number,
      sponsors: listOf({ name: string, monthly_usd: number, one_time: boolean, private: boolean }),
    }),
  }),
};

export const githubPack = pack('github', 'issues, pull requests', 'both', github);
