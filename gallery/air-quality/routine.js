const words = {
  bad: 'The air in {city} is at {index}, above your limit of {limit}.',
  fine: 'The air in {city} is at {index}, within your limit of {limit}.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { name: city, latitude, longitude } = params.city;
  const { current } = await http.getJSON(
    `https://air-quality-api.open-meteo.com/v1/air-quality?latitude=${latitude}&longitude=${longitude}&current=us_aqi`,
  );
  const { us_aqi: index } = current;
  if (index === null) return;
  const air = index > params.limit ? 'bad' : 'fine';
  if (air !== state.get('air')) await notify.send({ text: say(air, { city, index, limit: params.limit }) });
  state.set('air', air);
}
