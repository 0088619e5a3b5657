import type { Core } from './core.ts';
import type { Step } from './run.ts';
import { type Text, t } from './text.ts';

/** "archive mail", "read api.open-meteo.com": the phrase that completes "It may: …". */
export function describeAction(core: Core, name: string, host = ''): Text {
  return core.registry.action(name)?.label ?? core.named(`action-${name.replaceAll('.', '-')}`, { host }) ?? name;
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Every leaf of `value` with its path. A list of plain values is one leaf. */
function leaves(value: unknown, path: string[]): [string[], string][] {
  if (Array.isArray(value) && !value.some(isRecord)) return [[path, value.join(', ')]];
  if (!isRecord(value)) return value === undefined ? [] : [[path, String(value)]];
  return Object.entries(value).flatMap(([name, inner]) =>
    leaves(inner, [...path, Array.isArray(value) ? String(Number(name) + 1) : name]),
  );
}

/** What an earlier read called the item with this id, since an id tells a person nothing. */
function titleOf(id: string, steps: Step[]): string | undefined {
  const items = steps.flatMap(({ risk, record }) =>
    risk === 'read' && Array.isArray(record.result) ? record.result : [],
  );
  const item: unknown = items.find((candidate) => isRecord(candidate) && String(candidate.id) === id);
  if (!isRecord(item)) return undefined;
  const title = item.subject ?? item.title ?? item.content ?? item.text;
  return typeof title === 'string' ? [item.from_name || item.from, title].filter(Boolean).join(': ') : undefined;
}

/** All of a call's arguments, one to a line and never shortened: a yes performs exactly what was shown. */
export function describeArguments(core: Core, args: unknown, earlier: Step[] = []): Text[] {
  return leaves(args, []).map(([path, value]) => {
    if (path.length === 0) return value;
    const name = { join: path.map((part, depth) => (depth === 0 && core.named(`field-${part}`)) || part), with: ' › ' };
    const title = path.join() === 'id' ? titleOf(value, earlier) : undefined;
    // Further lines are indented, so that text inside a value cannot pass for another field.
    return title?.replaceAll('\n', ' ') ?? t('field', { name, value: value.replaceAll('\n', '\n    ') });
  });
}
