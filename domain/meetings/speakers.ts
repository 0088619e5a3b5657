import type { Member } from '../companies/index.ts';
import { fold } from '../core/index.ts';

/** What may stand among the names, in each language. */
const JOINING = new Set('and hey hi ok so e oi ola y hola oye'.split(' '));

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The agents that `phrase` consists of, by name, first name or id. Undefined if it holds any other word. */
function listed(phrase: string, agents: Member[]): Member[] | undefined {
  const named: Member[] = [];
  for (let words = wordsIn(phrase); words.length > 0; ) {
    const [hits, length] = leading(words, agents);
    if (hits.length === 0 && !JOINING.has(words[0] ?? '')) return undefined;
    named.push(...hits);
    words = words.slice(length);
  }
  return named;
}

/** Who is named by the most words at the start of `words`, and by how many. */
function leading(words: string[], agents: Member[]): [Member[], number] {
  const reach = ({ name, id }: Member): number =>
    Math.max(
      0,
      ...[wordsIn(name), wordsIn(name).slice(0, 1), wordsIn(id)].map((form) =>
        form.every((word, at) => words[at] === word) ? form.length : 0,
      ),
    );
  const longest = Math.max(0, ...agents.map(reach));
  return longest > 0 ? [agents.filter((agent) => reach(agent) === longest), longest] : [[], 1];
}

/** Those whom a message calls on: with an @, or by their names at its start or its end. Talking about one calls nobody. */
export function calledOn(text: string, agents: Member[]): Member[] {
  const mentioned = text
    .split(/(?:^|[^\p{L}\p{N}])@/u)
    .slice(1)
    .flatMap((rest) => leading(wordsIn(rest), agents)[0]);
  if (mentioned.length > 0) return [...new Set(mentioned)];
  const clauses = text.split(/[,:]/).map((clause) => listed(clause, agents));
  const end = clauses.indexOf(undefined);
  const opening = clauses.slice(0, end < 0 ? undefined : end).flatMap((named) => named ?? []);
  return [...new Set(opening.length > 0 || /:[^,]*$/.test(text) ? opening : clauses.at(-1))];
}
