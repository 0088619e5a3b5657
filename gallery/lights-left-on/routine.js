const words = {
  on: 'Still on: {names}.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const except = params.except.split(',').map((name) => name.trim().toLowerCase());
  const lights = await ha.states({ domain: 'light' });
  const names = lights
    .filter((light) => light.state === 'on' && !except.includes(light.name.toLowerCase()))
    .map(({ name }) => name);
  if (names.length > 0) await notify.send({ text: say('on', { names: names.join(', ') }) });
}
