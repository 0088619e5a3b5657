import { t, when } from '../core/index.ts';
import { countedAs, flatten, type Scenario, type Verdict } from '../script/index.ts';
import { listsOf } from './lists.ts';
import type { Played, Trial } from './trial.ts';
import { distinct, ID_FIELD, isToken, leavesOf } from './values.ts';

/** Added to every id, which keeps their order. */
const SHIFT = 5317n;

/** The digits that end an id or a link, other than those of its host. */
const serialOf = (id: string): string | undefined =>
  id
    .replace(/^\w+:\/\/[^/]*/, '')
    .match(/\d+/g)
    ?.at(-1);

function renumber(text: string, serial: string): string {
  const at = text.lastIndexOf(serial);
  return (
    text.slice(0, at) + String(BigInt(serial) + SHIFT).padStart(serial.length, '0') + text.slice(at + serial.length)
  );
}

function newIds(trial: Trial): Map<string, string> {
  const { recording } = trial;
  const ids = listsOf(trial)
    .flatMap(({ items }) => items.flatMap((item) => Object.entries(Object(item))))
    .flatMap(([field, value]) => (ID_FIELD.test(field) && typeof value !== 'object' ? String(value) : []));
  return new Map(
    distinct(ids).flatMap((id): [string, string][] => {
      const serial = serialOf(id) ?? '';
      const known = recording.gives(id) || trial.isSetting(id) || (serial.length > 2 && recording.gives(serial));
      return serial && !known && !isToken(id) ? [[id, renumber(id, serial)]] : [];
    }),
  );
}

/** The replay with new ids, or undefined if a judgment could no longer find its item. */
function renumbered(trial: Trial, ids: Map<string, string>): Scenario | undefined {
  const rekey = (key: string): string => {
    const [id, fresh] = [...ids].find(([id]) => key.split(/\s/).includes(id)) ?? [];
    if (id && fresh) return key.replace(id, fresh);
    const serial = serialOf(key);
    const holder = serial && [...ids.keys()].find((each) => each.includes(key) && serialOf(each) === serial);
    return holder ? renumber(key, serial) : key;
  };
  const scenario = trial.varied((value, field) => {
    if (field === '' && typeof value === 'string') return rekey(value);
    const fresh = ids.get(String(value));
    if (!fresh || (/^\d{1,3}$/.test(String(value)) && !/id$|number/i.test(field))) return value;
    return typeof value === 'number' ? Number(fresh) : fresh;
  }, ids);
  const [before, after] = [trial.replay, scenario].map(({ responses, event }) => flatten([responses, event]));
  const keys = Object.values(trial.trace.judgments ?? {}).flatMap(Object.keys);
  return keys.some((key) => before?.includes(key) && !after?.includes(rekey(key))) ? undefined : scenario;
}

/** Every item gets a new id, and the routine must still choose the same ones. */
export async function varyIds(trial: Trial, replayed: Played): Promise<Verdict> {
  const ids = newIds(trial);
  const scenario = ids.size > 0 && renumbered(trial, ids);
  if (!scenario) return { checks: 0, problems: [] };
  const serials = distinct([...ids.keys()].map((id) => serialOf(id) ?? id));
  const names = leavesOf(trial.trace.expect.map(({ contains, not_contains }) => [contains, not_contains]));
  const unaffected = distinct(names.map(({ value }) => String(value).toLowerCase())).filter(
    (text) => !serials.some((serial) => text.includes(serial) || serial.includes(text)),
  );
  const choices = ({ writes, text }: Played): string =>
    JSON.stringify([
      writes.map(({ capability }) => countedAs(capability)).sort(),
      unaffected.filter((each) => text.toLowerCase().includes(each)),
    ]);
  const same = choices(await trial.play(scenario)) === choices(replayed);
  return { checks: 1, problems: when(!same, t('compiler-ids-stuck', { id: [...ids.keys()][0] ?? '' })) };
}
