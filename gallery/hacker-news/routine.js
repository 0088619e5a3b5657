const words = {
  top: 'Top of Hacker News:',
  story: '{title} ({points} points)',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { hits } = await http.getJSON('https://hn.algolia.com/api/v1/search?tags=front_page&hitsPerPage=30');
  const stories = hits
    .sort((a, b) => b.points - a.points)
    .slice(0, params.count)
    .map((hit) => `${say('story', hit)}\n${hit.url || `https://news.ycombinator.com/item?id=${hit.objectID}`}`);
  if (stories.length > 0) await notify.send({ text: [words.top, ...stories].join('\n\n') });
}
