import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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

test('every key is used, by name or through a template that builds it', () => {
  const source = ['adapters', 'admin', 'bot', 'db', 'domain']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const named = new Set(source.match(/(?<=['"])[\w-]+(?=['"])/g));
  // Only a template that is looked up counts: one that names a folder would hide every key that begins alike.
  const built = source
    .match(/(?<=\b(?:t|tr|named|list)\([^`()]*`)(?:[\w-]|\$\{[^}]*\})+(?=`)/g)
    .map((template) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '.+')}$`));
  const unused = catalogue('en')
    .map(({ key }) => key)
    .filter((key) => !named.has(key) && !built.some((pattern) => pattern.test(key)));
  expect(unused).toEqual([]);
});
