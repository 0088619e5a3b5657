/** Reading and writing `.company.yaml` files. */
import type { Document } from 'yaml';
import type { z } from 'zod';
import { Refusal, type Text, t } from '../core/index.ts';
import { checkCompany, type Knows } from './check.ts';
import { type CompanyFile, companySchema, LISTS } from './format.ts';
import { keyMeant, schemaUnder } from './keys.ts';
import { InvalidCompany, type Path, type Problem, pathText } from './problems.ts';

/** Room for 200 contexts of the largest size. */
export const LARGEST_FILE = 16 * 2 ** 20;
const MOST = { tokens: 300_000, aliases: 100, nesting: 32 };
const TRUTHS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

type Yaml = typeof import('yaml');

const refusal = (file: string, cause: Text): Refusal => new Refusal(t('company-file-refused', { file, cause }));

function textOf(file: string, bytes: Uint8Array): string {
  if (bytes.length > LARGEST_FILE) throw refusal(file, t('company-file-large', { most: LARGEST_FILE / 2 ** 20 }));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw refusal(file, t('company-file-not-text'));
  }
}

/** Before anything is built from it, since parsing holds up the whole service. */
function refuseExcess({ Lexer }: Yaml, file: string, text: string): void {
  let tokens = 0;
  for (const _token of new Lexer().lex(text)) {
    if (++tokens > MOST.tokens) throw refusal(file, t('company-file-crowded'));
  }
}

/** Unknown keys are kept and do nothing, so `Rules:` would otherwise leave a company without its rules. */
function respell(yaml: Yaml, node: unknown, schema: z.core.$ZodType | undefined): void {
  if (!schema) return;
  if (yaml.isSeq(node)) for (const item of node.items) respell(yaml, item, schemaUnder(schema, 0));
  for (const { key, value } of yaml.isMap(node) ? node.items : []) {
    if (!yaml.isScalar(key) || typeof key.value !== 'string') continue;
    const name = keyMeant(schema, key.value) ?? key.value;
    key.value = name;
    respell(yaml, value, schemaUnder(schema, name));
  }
}

/** Keys that are written twice, and aliases or nesting past the limits. */
function structuralProblems(yaml: Yaml, document: Document): { offset: number; cause: Text }[] {
  const problems: { offset: number; cause: Text }[] = [];
  const fault = (node: unknown, cause: Text): symbol => {
    problems.push({ offset: (yaml.isNode(node) && node.range?.[0]) || 0, cause });
    return yaml.visit.BREAK;
  };
  const holdingAliases = new Set<unknown>();
  let aliases = 0;
  yaml.visit(document, (_key, node, above) => {
    // A level of a map is two steps of the path: the map, and its pair.
    if (above.length > 2 * MOST.nesting) return fault(node, t('company-file-deep', { most: MOST.nesting }));
    if (yaml.isAlias(node)) {
      const target = node.resolve(document);
      if (!target) return fault(node, t('company-file-no-anchor', { name: node.source }));
      for (const around of above) holdingAliases.add(around);
      if (holdingAliases.has(target) || ++aliases > MOST.aliases)
        return fault(node, t('company-file-aliases', { most: MOST.aliases }));
    }
    const names = new Set<string>();
    for (const { key } of yaml.isMap(node) ? node.items : []) {
      if (names.has(String(key))) return fault(key, t('company-file-twice', { name: String(key) }));
      names.add(String(key));
    }
    return undefined;
  });
  return problems;
}

/** What was surely meant by a value of the wrong type: `name: 2024`, `off: yes`, `then: Ask`, `days: 1`. */
function meant(issue: z.core.$ZodIssue, written: string | undefined): unknown {
  if (written === undefined) return undefined;
  const word = written.trim().toLowerCase();
  if (issue.code === 'invalid_value') return issue.values.find((value) => String(value) === word);
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'string') return written;
  if (issue.expected === 'array') return [issue.input];
  if (issue.expected === 'boolean') return Object.hasOwn(TRUTHS, word) ? TRUTHS[word] : undefined;
  return issue.expected === 'number' && /^\d+(\.\d+)?$/.test(word) ? Number(word) : undefined;
}

const saysNothing = (value: unknown): boolean => value === null || Object(value).length === 0;

/** Wherever the format objects to a value: an empty one is taken as absent, and a misspelt one as what it meant. */
function mend(value: object, writtenAt: (path: Path) => string | undefined): void {
  const at = (path: Path): Record<PropertyKey, unknown> =>
    Object(path.reduce((inner, key) => Object(inner)[key], value));
  // Mending one value can uncover another, as when a group is left empty.
  for (let pass = 0; pass < 3; pass++) {
    for (const issue of companySchema.safeParse(value, { reportInput: true }).error?.issues ?? []) {
      if (issue.code === 'unrecognized_keys') {
        const group = at(issue.path);
        for (const key of issue.keys) if (saysNothing(group[key])) delete group[key];
        continue;
      }
      const hollow = issue.input === undefined && Object.keys(at(issue.path.slice(0, -1))).length === 0;
      const path = hollow ? issue.path.slice(0, -1) : issue.path;
      const [parent, key = ''] = [at(path.slice(0, -1)), path.at(-1)];
      const empty = hollow || issue.input === null || issue.input === '';
      if (!empty) parent[key] = meant(issue, writtenAt(path)) ?? parent[key];
      else if (!Array.isArray(parent)) delete parent[key];
    }
  }
}

/** The company in a file's bytes. A refusal gives each problem's line, path and cause. */
export async function readCompanyFile(file: string, bytes: Uint8Array, knows: Knows): Promise<CompanyFile> {
  const text = textOf(file, bytes);
  const yaml = await import('yaml');
  refuseExcess(yaml, file, text);
  const lineCounter = new yaml.LineCounter();
  // Its own check for repeated keys compares every pair of them.
  const options = { lineCounter, uniqueKeys: false, prettyErrors: false, merge: true, schema: 'core' };
  const document = yaml.parseDocument(text, { ...options, resolveKnownTags: false, logLevel: 'error' });
  const onLine = (offset: number, cause: Text): Text =>
    t('company-file-line', { line: String(lineCounter.linePos(offset).line), cause });

  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw refusal(file, t('company-file-deep', { most: MOST.nesting }));
  if (error?.code === 'MULTIPLE_DOCS') throw refusal(file, onLine(error.pos[0], t('company-file-documents')));
  if (error) throw refusal(file, onLine(error.pos[0], t('company-file-not-yaml', { cause: error.message })));
  if (!yaml.isMap(document.contents)) throw refusal(file, t('company-file-not-company'));
  respell(yaml, document.contents, companySchema);
  const [fault] = structuralProblems(yaml, document);
  if (fault) throw refusal(file, onLine(fault.offset, fault.cause));

  let value: object;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (cause) {
    throw refusal(file, t('company-file-not-yaml', { cause: (cause as Error).message }));
  }
  mend(value, (path) => {
    const node = document.getIn(path, true);
    return yaml.isScalar(node) ? node.source : undefined;
  });
  /** What is missing has no line of its own, so it gets that of the nearest thing around it. */
  const offsetOf = (path: Path): number => {
    const node = document.getIn(path, true);
    return yaml.isNode(node) ? (node.range?.[0] ?? 0) : offsetOf(path.slice(0, -1));
  };
  const describe = ({ path, cause }: Problem): Text =>
    onLine(offsetOf(path), t('field', { name: pathText(path), value: cause }));
  try {
    return checkCompany(value, knows);
  } catch (invalid) {
    if (!(invalid instanceof InvalidCompany)) throw invalid;
    throw refusal(file, new InvalidCompany(invalid.problems, describe).text);
  }
}

const NEVER_NEEDED = ['responsibilities', 'deliverables', 'capabilities', 'models', 'account_kinds', 'autonomy'];

const withoutEmpty = (item: object, keys: readonly string[]): object =>
  Object.fromEntries(Object.entries(item).filter(([key, value]) => !(keys.includes(key) && value?.length === 0)));

/** The file to share. A person's seat keeps its title, and nothing that tells who sat in it. */
export async function writeCompanyFile(file: CompanyFile): Promise<string> {
  const { stringify } = await import('yaml');
  const members = file.members.map((member) =>
    member.kind === 'person'
      ? { ...member, name: member.title ?? 'CEO', avatar: undefined, persona: undefined }
      : member,
  );
  const tidy = (items: object[]): object[] => items.map((item) => withoutEmpty(item, NEVER_NEEDED));
  const shared = withoutEmpty({ ...file, roles: tidy(file.roles), members: tidy(members) }, LISTS);
  // Quoted as YAML 1.1 needs too, so that any reader takes `off` and `08:30` as text.
  return stringify(shared, { aliasDuplicateObjects: false, lineWidth: 0, compat: 'yaml-1.1' });
}
