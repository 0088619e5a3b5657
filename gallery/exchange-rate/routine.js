const words = {
  rate: '1 {base} = {rate} {quote} on {day}.',
  moved: 'That is {change}% since {day}.',
  same: 'Both currencies are the same. Change one in this routine’s settings.',
  point: '.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const figure = (digits) => String(digits).replace('.', words.point);
const dayOf = (date) => dates.format(date, 'd MMM');

async function run() {
  const { base, quote } = params;
  if (base === quote) throw new Error(words.same);
  const { date, rates } = await http.getJSON(`https://api.frankfurter.dev/v1/latest?base=${base}&symbols=${quote}`);
  const rate = rates[quote];
  const lines = [say('rate', { base, quote, rate: figure(rate), day: dayOf(date) })];
  const last = state.get(base + quote);
  if (last && last.date !== date) {
    const change = (rate / last.rate - 1) * 100;
    lines.push(say('moved', { change: (change > 0 ? '+' : '') + figure(change.toFixed(2)), day: dayOf(last.date) }));
  }
  await notify.send({ text: lines.join(' ') });
  state.set(base + quote, { date, rate });
}
