import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { expect, test } from 'vitest';

/** Each message as `file: key(variables)`. */
function catalogue(language) {
  return readdirSync(`locales/${language}`).flatMap((file) =>
    parse(readFileSync(`locales/${language}/${file}`, 'utf8'), {}).body.flatMap((entry) => {
      if (entry.type === 'Junk') throw new Error(`locales/${language}/${file} does not parse at: ${entry.content}`);
      const variables = new Set();
      Object.assign(new Visitor(), { visitVariableReference: ({ id }) => variables.add(id.name) }).visit(entry);
      return entry.type === 'Message' ? [{ file, key: entry.id.name, variables: [...variables].sort().join() }] : [];
    }),
  );
}

const languages = readdirSync('locales').filter((name) => !name.includes('.') && name !== 'en');
const lines = (language) =>
  catalogue(language)
    .map(({ file, key, variables }) => `${file}: ${key}(${variables})`)
    .sort();

test.each(languages)('%s has the messages and variables of English', (language) => {
  expect(lines(language)).toEqual(lines('en'));
});

test('no key is defined twice', () => {
  const keys = catalogue('en').map(({ key }) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
