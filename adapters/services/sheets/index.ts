import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { sheets } from '../../../domain/catalogue/index.ts';
import { type Call, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import { googleAccount } from '../google/account.ts';
import { callGoogle, googleUrl } from '../google/index.ts';

const CELLS = /^([A-Z]{1,3}\d+|[A-Z]{0,3}\d*:[A-Z]{0,3}\d*)$/i;

const { account, grantOf } = googleAccount('sheets', 'https://www.googleapis.com/auth/spreadsheets');

const valueRange = sheets.read.output.extend({ values: sheets.read.output.shape.values.default([]) });
const appended = z.object({ updates: z.object({ updatedRange: z.string(), updatedRows: z.number().default(0) }) });
const tab = z.object({ sheetId: z.number(), title: z.string() });
const tabs = z.object({ sheets: z.array(z.object({ properties: tab })) });

type Rows = z.output<typeof valueRange>['values'];

const quoted = (title: string): string => `'${title.replaceAll("'", "''")}'`;

/** A row as Google gives it back: without its empty cells at either end. */
function filled(row: Rows[number] = []): Rows[number] {
  const cells = row.map((cell) => cell ?? '');
  const used = (cell: unknown): boolean => cell !== '';
  return cells.slice(Math.max(cells.findIndex(used), 0), cells.findLastIndex(used) + 1);
}

class Spreadsheet {
  readonly #id: string;
  /** The tab that its address points at. */
  readonly #tabId: string | undefined;

  constructor(
    sheet: string,
    private readonly call: Omit<Call, 'run' | 'keep'>,
  ) {
    const id = /^[\w-]+$|(?<=\/spreadsheets\/(?:u\/\d+\/)?d\/)[\w-]{2,}/.exec(sheet.trim())?.[0];
    if (!id) throw new Refusal(t('sheets-bad-address'));
    this.#id = id;
    this.#tabId = /[#?&]gid=(\d+)/.exec(sheet)?.[1];
  }

  ask(path: string, json?: unknown): Promise<unknown> {
    const url = googleUrl(this.call.core, 'sheets.googleapis.com', `/v4/spreadsheets/${this.#id}${path}`);
    return callGoogle(this.call, grantOf(this.call), url, { json });
  }

  async tab(wanted: (each: z.output<typeof tab>) => boolean): Promise<z.output<typeof tab>> {
    const all = tabs.parse(await this.ask('?fields=sheets.properties(sheetId,title)')).sheets;
    const match = all.find(({ properties }) => wanted(properties));
    if (!match) throw new Refusal(t('sheets-no-tab'));
    return match.properties;
  }

  /** The path of a range. Cells that name no tab are on the one in the address, or else the first. */
  async values(range: string): Promise<string> {
    const cells = range.trim();
    const chosen = this.#tabId && CELLS.test(cells) && (await this.tab(({ sheetId }) => `${sheetId}` === this.#tabId));
    return `/values/${encodeURIComponent(chosen ? `${quoted(chosen.title)}!${cells}` : cells)}`;
  }

  async read(range: string): Promise<z.output<typeof valueRange>> {
    const rendering = 'valueRenderOption=UNFORMATTED_VALUE&dateTimeRenderOption=FORMATTED_STRING';
    return valueRange.parse(await this.ask(`${await this.values(range)}?${rendering}`));
  }

  /** Deletes the rows that were put at `range`, wherever they have moved to, but only if they hold nothing else. */
  async takeOut(range: string, rows: Rows): Promise<void> {
    const [, name, first] = /^(.*)![A-Z]+(\d+)[^!]*$/.exec(range) ?? [];
    const { sheetId, title } = await this.tab((each) => each.title === name || quoted(each.title) === name);
    const { values } = await this.read(quoted(title));
    const areAt = (start: number): boolean =>
      rows.every((row, offset) => isDeepStrictEqual(filled(row), filled(values[start + offset])));
    const places = areAt(Number(first) - 1) ? [Number(first) - 1] : [...values.keys()].filter(areAt);
    const [startIndex] = places;
    if (startIndex === undefined || places.length > 1) throw new Refusal(t('sheets-rows-changed'));
    const doomed = { sheetId, dimension: 'ROWS', startIndex, endIndex: startIndex + rows.length };
    await this.ask(':batchUpdate', { requests: [{ deleteDimension: { range: doomed } }] });
  }
}

export const sheetsServices: Feature = {
  accounts: [account],
  handlers: [
    handler(sheets.read, { perform: ({ sheet, range }, call) => new Spreadsheet(sheet, call).read(range) }),
    handler(sheets.append, {
      async perform({ sheet, range, values }, call) {
        const spreadsheet = new Spreadsheet(sheet, call);
        if (values.every((row) => filled(row).length === 0)) return { ok: true, range, rows: 0 };
        // RAW stores text as text, so that nothing becomes a formula. Inserting overwrites nothing below the table.
        const path = `${await spreadsheet.values(range)}:append?valueInputOption=RAW&insertDataOption=INSERT_ROWS`;
        const { updates } = appended.parse(await spreadsheet.ask(path, { values }));
        return { ok: true, range: updates.updatedRange, rows: updates.updatedRows };
      },
      async undo({ args, result }, call) {
        // The person may have vouched for it after an unknown outcome, and then its place is not known.
        if (result.range === undefined) throw new Refusal(t('sheets-rows-changed'));
        if (result.rows > 0) await new Spreadsheet(args.sheet, call).takeOut(result.range, args.values);
      },
    }),
    handler(sheets.clear, {
      async perform({ sheet, range }, call) {
        const spreadsheet = new Spreadsheet(sheet, call);
        await spreadsheet.ask(`${await spreadsheet.values(range)}:clear`, {});
        return { ok: true };
      },
    }),
  ],
};
