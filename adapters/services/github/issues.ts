import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { github } from '../../../domain/catalogue/index.ts';
import { handler, Refusal, t } from '../../../domain/core/index.ts';
import { findMade, forUndo, noteStart } from '../rest/index.ts';
import { isOwn, labelNames, numbered, type Repository, repository, sameText } from './client.ts';

const fields = z.object({
  title: z.string().optional(),
  body: z.string().optional(),
  state: z.enum(['open', 'closed']).optional(),
  labels: z.array(z.string()).optional(),
});

type Fields = z.output<typeof fields>;
type Issue = Awaited<ReturnType<Repository['api']['issues']['get']>>['data'];

/** An issue's values for the fields that `edit` sets. */
function valuesOf({ title, body, state, labels }: Issue, edit: Fields): Fields {
  const all = { title, body: body ?? '', state, labels: labelNames(labels) };
  return fields.parse(Object.fromEntries(Object.entries(all).filter(([name]) => Object(edit)[name] !== undefined)));
}

const comparable = ({ title, body, state, labels }: Fields): unknown[] => [
  title?.trim(),
  body?.trim(),
  state,
  labels?.map((label) => label.toLowerCase()).sort(),
];

const has = (issue: Issue, edit: Fields): boolean =>
  isDeepStrictEqual(comparable(valuesOf(issue, edit)), comparable(edit));

/** Each criterion is one box, however it was written. */
function withChecklist({ body, acceptance = [] }: { body?: string | undefined; acceptance?: string[] | undefined }) {
  const boxes = acceptance
    .flatMap((criterion) => criterion.split('\n'))
    .map((line) => line.trim().replace(/^([-*•]\s+|\d+[.)]\s+)?(\[[ x]\]\s*)?/i, ''))
    .flatMap((line) => (line ? `- [ ] ${line}` : []));
  return [body, boxes.join('\n')].filter(Boolean).join('\n\n');
}

export const issues = [
  handler(github.issueCreate, {
    async perform(args, call) {
      const { api, at } = await repository(call, args.repo);
      const { title, labels } = args;
      await noteStart(call);
      return numbered((await api.issues.create({ ...at, title, labels, body: withChecklist(args) })).data);
    },
    check: (args, call, memo) =>
      findMade(memo, async (isNew, since) => {
        const { api, at } = await repository(call, args.repo);
        const { data } = await api.issues.listForRepo({ ...at, state: 'all', since, per_page: 100 });
        const made = data
          .filter(await isOwn(api))
          .find(
            (issue) =>
              isNew(issue.created_at) && sameText(issue.title, args.title) && sameText(issue.body, withChecklist(args)),
          );
        return made && numbered(made);
      }),
    // Only an administrator can delete an issue.
    async undo({ args, result }, call) {
      const { api, at } = await repository(call, args.repo);
      const issue_number = forUndo(z.number(), result.number);
      await api.issues.update({ ...at, issue_number, state: 'closed', state_reason: 'not_planned' });
    },
  }),
  handler(github.issueEdit, {
    async perform({ repo, number: issue_number, ...edit }, call) {
      const { api, at } = await repository(call, repo);
      const { data } = await api.issues.get({ ...at, issue_number });
      await call.keep({ before: valuesOf(data, edit), reason: data.state_reason });
      return numbered((await api.issues.update({ ...at, issue_number, ...edit })).data);
    },
    async check({ repo, number: issue_number, ...edit }, call, memo) {
      const { api, at } = await repository(call, repo);
      const { data } = await api.issues.get({ ...at, issue_number });
      return memo && has(data, edit) ? numbered(data) : null;
    },
    async undo({ args: { repo, number: issue_number, ...edit }, memo }, call) {
      const reason = z.enum(['completed', 'not_planned']).optional().catch(undefined);
      const { before, ...was } = forUndo(z.object({ before: fields, reason }), memo);
      const { api, at } = await repository(call, repo);
      const { data } = await api.issues.get({ ...at, issue_number });
      if (has(data, before)) return;
      if (!has(data, edit)) throw new Refusal(t('github-edited-since'));
      await api.issues.update({
        ...at,
        issue_number,
        ...before,
        ...(before.state === 'closed' && { state_reason: was.reason }),
      });
    },
  }),
  handler(github.comment, {
    async perform({ repo, number: issue_number, body }, call) {
      const { api, at } = await repository(call, repo);
      await noteStart(call);
      return { ok: true, url: (await api.issues.createComment({ ...at, issue_number, body })).data.html_url };
    },
    check: ({ repo, number: issue_number, body }, call, memo) =>
      findMade(memo, async (isNew, since) => {
        const { api, at } = await repository(call, repo);
        const { data } = await api.issues.listComments({ ...at, issue_number, since, per_page: 100 });
        const made = data
          .filter(await isOwn(api))
          .findLast((each) => isNew(each.created_at) && sameText(each.body, body));
        return made && { ok: true, url: made.html_url };
      }),
  }),
];
