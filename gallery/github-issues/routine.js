const words = {
  issue: '{repo} #{number}, by {author}: {title}',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { repo, pulls } = params;
  const wanted = (issue) => pulls || !issue.pull_request;
  // Run by hand, it has no new issues and shows the latest.
  const issues =
    event.items.length > 0 ? event.items.filter(wanted) : (await github.issues({ repo })).filter(wanted).slice(0, 3);
  const lines = issues.map((issue) => `${say('issue', { ...issue, repo })}\n${issue.url}`);
  if (lines.length > 0) await notify.send({ text: lines.join('\n\n') });
}
