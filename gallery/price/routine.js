const words = {
  first: '{title} costs {price}. I’ll look every day.',
  changed: '{title} now costs {price}. It was {before}.',
  none: 'This page does not mark one price as the product’s. Try the product’s own page, or another shop.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const AMOUNT = /(?:R\$|US\$|[$€£])\s?\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)?\s?[€£]/g;

/** The shop's own statement of the price. Failing that, the page's only amount: among several, any could be the wrong one. */
function priceOn({ data, text }) {
  for (const offer of data.flatMap((item) => item?.offers ?? [])) {
    const stated = offer.price ?? offer.lowPrice;
    const price = Number(stated) || money.parse(stated);
    if (price > 0 && offer.priceCurrency) return { price, show: (amount) => money.format(amount, offer.priceCurrency) };
  }
  const amounts = [...new Set(text.match(AMOUNT))];
  if (amounts.length !== 1) throw new Error(words.none);
  const sign = amounts[0].replace(/[\d.,\s]/g, '');
  const currency = { R$: 'BRL', '€': 'EUR', '£': 'GBP' }[sign] ?? 'USD';
  return { price: money.parse(amounts[0]), show: (amount) => money.format(amount, currency) };
}

async function run() {
  const { url } = params;
  const page = await web.read({ url });
  const { price, show } = priceOn(page);
  const last = state.get('last');
  const tell = (key, more) =>
    notify.send({ text: `${say(key, { title: page.title, price: show(price), ...more })}\n${url}` });
  if (last?.url !== url) await tell('first');
  else if (price < last.price || (params.rises && price > last.price))
    await tell('changed', { before: show(last.price) });
  state.set('last', { url, price });
}
