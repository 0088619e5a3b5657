import { github } from '../../../domain/catalogue/index.ts';
import { handler } from '../../../domain/core/index.ts';
import { allItems, firstItems, onePart, type Page, ServiceRefusal } from '../rest/index.ts';
import { labelNames, repository } from './client.ts';

/** GitHub lists no more files than this for a pull request. Comments and checks get the same room. */
const MOST_ITEMS = 3000;
const per_page = 100;
const PASSED = ['success', 'neutral', 'skipped'];

interface Authored {
  user: { login: string } | null;
}

interface Item extends Authored {
  number: number;
  title: string;
  state: string;
  html_url: string;
}

interface Pull extends Item {
  head: { ref: string };
  base: { ref: string };
  draft?: boolean;
}

/** Octokit's pages, one for each call. */
export function pagesOf<T>(pages: AsyncIterable<{ data: T[]; headers: { link?: string } }>): () => Promise<Page<T>> {
  const iterator = pages[Symbol.asyncIterator]();
  return async () => {
    const { done, value } = await iterator.next();
    return done ? { items: [] } : { items: value.data, next: value.headers.link?.match(/rel="next"/)?.[0] };
  };
}

/** GitHub's own name for a deleted account. */
const authorOf = ({ user }: Authored): string => user?.login ?? 'ghost';

const itemOf = (item: Item) => ({
  number: item.number,
  title: item.title,
  state: item.state,
  author: authorOf(item),
  url: item.html_url,
});

const pullOf = (pull: Pull) => ({
  ...itemOf(pull),
  head: pull.head.ref,
  base: pull.base.ref,
  draft: pull.draft ?? false,
});

const checks = handler(github.checks, {
  async perform({ repo, ref: named }, call) {
    const { api, at } = await repository(call, repo);
    const pull_number = Number(/^(?:refs\/)?pull\/(\d+)(?:\/head)?$/.exec(named.trim())?.[1]);
    const ref = pull_number ? (await api.pulls.get({ ...at, pull_number })).data.head.sha : onePart(named);
    const runs = await allItems(
      MOST_ITEMS,
      pagesOf(api.paginate.iterator(api.checks.listForRef, { ...at, ref, per_page })),
    );
    // Older services report commit statuses instead. The ref exists by now, so "not found" means that there are none.
    const statuses = await allItems(MOST_ITEMS, async (page = '1') => {
      const { data } = await api.repos.getCombinedStatusForRef({ ...at, ref, per_page, page: Number(page) });
      return { items: data.statuses, next: data.statuses.length === per_page ? `${Number(page) + 1}` : null };
    }).catch((error: unknown) => {
      if (error instanceof ServiceRefusal && error.status === 404) return [];
      throw error;
    });
    const all = [
      ...runs.map(({ name, status, conclusion, html_url }) => ({ name, status, conclusion, url: html_url ?? '' })),
      ...statuses.map(({ context, state, target_url }) => ({
        name: context,
        status: state === 'pending' ? 'in_progress' : 'completed',
        conclusion: state === 'pending' ? null : state,
        url: target_url ?? '',
      })),
    ];
    const failed = all.some(({ conclusion }) => conclusion && !PASSED.includes(conclusion));
    // Right after a push no check has begun, and that must not pass for success.
    const waiting = all.length === 0 || all.some(({ conclusion }) => !conclusion);
    return { state: failed ? 'failure' : waiting ? 'pending' : 'success', checks: all } as const;
  },
});

export const reads = [
  handler(github.repo, {
    async perform({ repo }, call) {
      const { api, at } = await repository(call, repo);
      const { data } = await api.repos.get(at);
      return {
        name: data.full_name,
        description: data.description ?? '',
        default_branch: data.default_branch,
        private: data.private,
        open_issues: data.open_issues_count,
        url: data.html_url,
        pushed: data.pushed_at ?? '',
      };
    },
  }),
  handler(github.issues, {
    async perform({ repo, state, max }, call) {
      const { api, at } = await repository(call, repo);
      const pages = api.paginate.iterator(api.issues.listForRepo, { ...at, state, per_page: max });
      return (await firstItems(max, pagesOf(pages))).map((issue) => ({
        ...itemOf(issue),
        labels: labelNames(issue.labels),
        updated: issue.updated_at,
        pull_request: Boolean(issue.pull_request),
      }));
    },
  }),
  handler(github.issue, {
    async perform({ repo, number: issue_number }, call) {
      const { api, at } = await repository(call, repo);
      const { data } = await api.issues.get({ ...at, issue_number });
      const pages = api.paginate.iterator(api.issues.listComments, { ...at, issue_number, per_page });
      const comments = (await allItems(MOST_ITEMS, pagesOf(pages))).map((comment) => ({
        author: authorOf(comment),
        body: comment.body ?? '',
        created: comment.created_at,
      }));
      return { ...itemOf(data), body: data.body ?? '', labels: labelNames(data.labels), comments };
    },
  }),
  handler(github.pulls, {
    async perform({ repo, state, max }, call) {
      const { api, at } = await repository(call, repo);
      const pages = api.paginate.iterator(api.pulls.list, { ...at, state, per_page: max });
      return (await firstItems(max, pagesOf(pages))).map((pull) => ({ ...pullOf(pull), updated: pull.updated_at }));
    },
  }),
  handler(github.pr, {
    async perform({ repo, number: pull_number }, call) {
      const { api, at } = await repository(call, repo);
      const { data } = await api.pulls.get({ ...at, pull_number });
      const pages = api.paginate.iterator(api.pulls.listFiles, { ...at, pull_number, per_page });
      const files = (await allItems(MOST_ITEMS, pagesOf(pages))).map((file) => ({ ...file, name: file.filename }));
      return { ...pullOf(data), body: data.body ?? '', mergeable: data.mergeable ?? null, merged: data.merged, files };
    },
  }),
  checks,
];
