/**
 * The first thing that runs inside QuickJS. It builds the globals on one native function, which takes and gives JSON,
 * starts the routine, and returns a function that reports how it stands. It is parsed for every run, so it stays small.
 */
export const PRELUDE = `(native, input) => {
  const { parse, stringify } = JSON;
  const freeze = (value) => {
    if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze);
    return value;
  };
  let { code, seed, params, event, state, functions } = parse(input);
  const kept = new Map(Object.entries(state).map(([key, value]) => [key, stringify(value)]));
  Object.assign(globalThis, {
    params: freeze(params),
    event: freeze(event),
    judge: {},
    write: {},
    state: {
      get: (key) => parse(kept.get(String(key)) ?? 'null'),
      set(key, value) {
        if ((key ?? '') === '') throw new TypeError('state.set needs a key');
        kept.set(String(key), stringify(value) ?? 'null');
      },
      delete: (key) => void kept.delete(String(key)),
      keys: () => [...kept.keys()].sort(),
    },
  });
  const ask = (name, args) => {
    const reply = parse(native(name, stringify(args)));
    if (reply.error) throw new (reply.misuse ? TypeError : Error)(reply.error);
    return reply.value;
  };
  for (const name of functions) {
    const call = (...args) => ask(name, name === 'log' ? args.map(show) : args);
    const path = name.split('.');
    let holder = globalThis;
    for (; path.length > 1; holder = holder[path.shift()] ??= {}) holder[path.join('.')] = call;
    holder[path[0]] = call;
  }
  const show = (value) => {
    try {
      if (typeof value === 'object' && !(value instanceof Error)) value = stringify(value);
    } catch {}
    return String(value).slice(0, 10000);
  };
  String.prototype.localeCompare = function (other) {
    return ask('collate', [String(this), String(other)]);
  };
  delete globalThis.performance;
  Math.random = () => {
    let bits = Math.imul((seed = (seed + 0x6d2b79f5) | 0) ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };

  let report = () => '{"fault":"unsettled"}';
  (async () => {
    try {
      const run = (0, eval)(code + '\\n;typeof run === "function" && run');
      if (!run) return (report = () => '{"fault":"no-run"}');
      const result = stringify(await run()) ?? 'null';
      const entries = () => [...kept].map(([key, json]) => stringify(key) + ':' + json);
      report = () => '{"result":' + result + ',"state":{' + entries() + '}}';
    } catch (error) {
      const message = error?.name === 'Error' ? show(error.message) : show(error);
      report = () => stringify({ fault: 'error', message, stack: show(error?.stack) });
    }
  })();
  return () => report();
}`;
