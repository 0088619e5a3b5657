import { z } from 'zod';
import { github } from '../../../domain/catalogue/index.ts';
import { handler, Refusal, t } from '../../../domain/core/index.ts';
import { allItems, findMade, forUndo, noteStart } from '../rest/index.ts';
import { isOwn, numbered, repository, sameText } from './client.ts';
import { pagesOf } from './reads.ts';

const MOST_REVIEWS = 1000;
const EVENTS = { comment: 'COMMENT', approve: 'APPROVE', request_changes: 'REQUEST_CHANGES' } as const;
const STATES = { comment: 'COMMENTED', approve: 'APPROVED', request_changes: 'CHANGES_REQUESTED' };

const identified = (item: { id: number; html_url: string }): { id: number; url: string } => ({
  id: item.id,
  url: item.html_url,
});

export const pulls = [
  handler(github.prCreate, {
    async perform({ repo, base: named, ...pull }, call) {
      const { api, at } = await repository(call, repo);
      const base = named || (await api.repos.get(at)).data.default_branch;
      await noteStart(call);
      return numbered((await api.pulls.create({ ...at, ...pull, base })).data);
    },
    async check({ repo, head, title }, call, memo) {
      const made = await findMade(memo, async (isNew) => {
        const { api, at } = await repository(call, repo);
        const { data } = await api.pulls.list({
          ...at,
          state: 'all',
          head: head.includes(':') ? head : `${at.owner}:${head}`,
        });
        return data.find((pull) => isNew(pull.created_at) && sameText(pull.title, title));
      });
      // GitHub refuses a second one from the same branch, so trying again is safe.
      return made ? numbered(made) : null;
    },
    async undo({ args, result }, call) {
      const { api, at } = await repository(call, args.repo);
      const pull_number = forUndo(z.number(), result.number);
      if ((await api.pulls.get({ ...at, pull_number })).data.merged) throw new Refusal(t('github-merged-since'));
      await api.pulls.update({ ...at, pull_number, state: 'closed' });
    },
  }),
  handler(github.prReview, {
    async perform({ repo, number: pull_number, event, body }, call) {
      const { api, at } = await repository(call, repo);
      await noteStart(call);
      return identified((await api.pulls.createReview({ ...at, pull_number, event: EVENTS[event], body })).data);
    },
    check: ({ repo, number: pull_number, event, body }, call, memo) =>
      findMade(memo, async (isNew) => {
        const { api, at } = await repository(call, repo);
        const pages = api.paginate.iterator(api.pulls.listReviews, { ...at, pull_number, per_page: 100 });
        const made = (await allItems(MOST_REVIEWS, pagesOf(pages)))
          .filter(await isOwn(api))
          .findLast((each) => isNew(each.submitted_at) && each.state === STATES[event] && sameText(each.body, body));
        return made && identified(made);
      }),
    // A submitted review cannot be deleted. A verdict can be dismissed, and a comment only written over.
    async undo({ args: { repo, number: pull_number, event }, result }, call) {
      const { api, at } = await repository(call, repo);
      const review = { ...at, pull_number, review_id: forUndo(z.number(), result.id) };
      const message = call.core.translator.translate(t('github-withdrawn'), call.person);
      if (event === 'comment') return void (await api.pulls.updateReview({ ...review, body: message }));
      if ((await api.pulls.get({ ...at, pull_number })).data.merged) throw new Refusal(t('github-merged-since'));
      if ((await api.pulls.getReview(review)).data.state !== 'DISMISSED')
        await api.pulls.dismissReview({ ...review, message });
    },
  }),
  handler(github.merge, {
    async perform({ repo, number: pull_number, method }, call) {
      const { api, at } = await repository(call, repo);
      return (await api.pulls.merge({ ...at, pull_number, merge_method: method })).data;
    },
    async check({ repo, number: pull_number }, call) {
      const { api, at } = await repository(call, repo);
      const { merged, merge_commit_sha } = (await api.pulls.get({ ...at, pull_number })).data;
      return merged ? { merged, sha: merge_commit_sha ?? '' } : null;
    },
  }),
  handler(github.release, {
    async perform({ repo, tag: tag_name, target: target_commitish, ...release }, call) {
      const { api, at } = await repository(call, repo);
      // A release bears its commit's date, so only its id tells it from an earlier one.
      const { data } = await api.repos.listReleases({ ...at, per_page: 100 });
      await call.keep({ earlier: data.filter((each) => each.tag_name === tag_name).map(({ id }) => id) });
      return identified((await api.repos.createRelease({ ...at, ...release, tag_name, target_commitish })).data);
    },
    async check({ repo, tag, draft }, call, memo) {
      const earlier = z.object({ earlier: z.array(z.number()) }).safeParse(memo).data?.earlier;
      if (!earlier) return null;
      const { api, at } = await repository(call, repo);
      const { data } = await api.repos.listReleases({ ...at, per_page: 100 });
      const made = data.find(({ id, tag_name }) => tag_name === tag && !earlier.includes(id));
      // A tag has one published release, so trying again is safe, but any number of drafts.
      return made ? identified(made) : draft ? undefined : null;
    },
  }),
];
