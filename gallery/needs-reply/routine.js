const words = {
  waiting: 'These seem to wait for your reply:',
};

async function run() {
  const found = await gmail.search({ query: 'in:inbox -from:me', days: params.days, max: 50 });
  // Each message is judged once, however many days it stays.
  const [before, verdicts, lines] = [state.get('verdicts') ?? {}, {}, []];
  for (const { id, from, from_name, subject, snippet, replied, can_unsubscribe } of found) {
    if (replied || can_unsubscribe) continue;
    verdicts[id] = before[id] ?? (await judge.asksReply({ from, subject, snippet })).p >= 0.5;
    if (verdicts[id]) lines.push(`• ${from_name || from}: ${subject}`);
  }
  state.set('verdicts', verdicts);
  if (lines.length > 0) await notify.send({ text: [words.waiting, ...lines].join('\n') });
}
