import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, justId, listOf, maybeText, nullableString, number, ok, pack, string, strings, text } from './shapes.ts';

export const todoist = {
  tasks: action({
    name: 'todoist.tasks',
    risk: 'read',
    summary: 'Open tasks, by a Todoist filter.',
    account: 'todoist',
    input: args({ filter: maybeText }, 'filter'),
    output: listOf({
      id: string,
      content: string,
      due: nullableString,
      priority: number,
      project_id: string,
      labels: strings,
    }),
  }),
  add: action({
    name: 'todoist.add',
    risk: 'reversible',
    summary: 'Add a task; `due` may be in words.',
    account: 'todoist',
    input: args({ content: text, due: maybeText }, 'content'),
    output: z.object({ id: string }),
  }),
  close: action({
    name: 'todoist.close',
    risk: 'reversible',
    summary: 'Complete a task.',
    account: 'todoist',
    input: justId,
    output: ok,
  }),
};

export const todoistPack = pack('todoist', 'tasks', 'both', todoist);
