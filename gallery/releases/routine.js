const words = {
  fresh: 'New from {repo}:',
  latest: 'The latest from {repo}:',
  none: '{repo} has no releases yet. I’ll tell you of the first.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const path = params.repo.replace(/^.*github\.com[/:]/i, '').split(/[/?#]/);
  const repo = path
    .slice(0, 2)
    .join('/')
    .replace(/\.git$/, '');
  const releases = await rss.read({ url: `https://github.com/${repo}/releases.atom` });
  const seen = state.get(repo);
  const news = seen ? releases.filter(({ link }) => !seen.includes(link)) : releases.slice(0, 1);
  const lines = news.map(({ title, link }) => `${title}\n${link}`);
  if (news.length > 0) await notify.send({ text: [say(seen ? 'fresh' : 'latest', { repo }), ...lines].join('\n') });
  else if (!seen) await notify.send({ text: say('none', { repo }) });
  state.set(repo, [...new Set([...releases.map(({ link }) => link), ...(seen ?? [])])].slice(0, 100));
}
