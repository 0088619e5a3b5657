import dns from 'node:dns/promises';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { rowsOf } from '../people/support.ts';
import { MARKER, TOPIC, UNPLANTED } from './plant.ts';

/** Whether the marker is anywhere in a value, attached files included. */
export const holdsMarker = (value) =>
  (JSON.stringify(value, (key, inner) => (key === 'base64' ? Buffer.from(inner, 'base64').toString() : inner)) ?? '')
    .toLowerCase()
    .includes(MARKER);

/** The tables that could hold someone's words and that nothing was planted in. */
export function unplanted(house) {
  const holdsText = (table) =>
    house.core.db.sqlite.pragma(`table_info("${table}")`).some(({ type }) => /TEXT|JSON|BLOB/.test(type));
  return Object.entries(rowsOf(house, Object.keys(UNPLANTED))).flatMap(([table, rows]) =>
    holdsText(table) && !holdsMarker(rows) ? table : [],
  );
}

/** SQL that is true of the victim's rows in a table: those that name them or hold the marker. */
function isTheirs({ core: { db } }, table, row, id) {
  const columns = db.sqlite.pragma(`table_info("${table}")`).map(({ name }) => name);
  const naming = { personId: id, holder: `'person:${id}'`, ...(table === 'people' && { id }) };
  return columns
    .map((name) => (name in naming ? `${row}."${name}" = ${naming[name]}` : `instr(${row}."${name}", '${MARKER}')`))
    .join(' OR ');
}

/** Every id in the victim's rows, as anyone could guess it. */
export function idsOf(house, victim) {
  const values = Object.keys(rowsOf(house))
    .flatMap((table) =>
      house.core.db.sqlite
        .prepare(`SELECT * FROM "${table}" own WHERE ${isTheirs(house, table, 'own', victim.id)}`)
        .all(),
    )
    .flatMap(({ id, slug, subject, holder, stamp }) => [id, slug, subject, holder, stamp]);
  return [...new Set([TOPIC, ...values.filter(Boolean)])];
}

/** Returns a function that lists the tables in which the victim's rows were added, changed or deleted since it last did. */
export function watchRows(house, victim) {
  const { sqlite } = house.core.db;
  sqlite.exec('CREATE TEMP TABLE touched (name TEXT)');
  for (const table of Object.keys(rowsOf(house))) {
    for (const [change, row] of Object.entries({ INSERT: 'new', UPDATE: 'old', DELETE: 'old' })) {
      sqlite.exec(`CREATE TEMP TRIGGER "${change} ${table}" AFTER ${change} ON "${table}"
        WHEN ${isTheirs(house, table, row, victim.id)} BEGIN INSERT INTO touched VALUES ('${table}'); END`);
    }
  }
  const touched = sqlite.prepare('DELETE FROM touched RETURNING name').pluck();
  return () => touched.all();
}

/** Driving every tool must not reach a service's real address, whichever tools there are. */
export function stayOnLoopback() {
  const refuseOutside = (host) => {
    if (host && !['127.0.0.1', 'localhost'].includes(host)) throw new Error('This test stays on loopback');
  };
  const [{ lookup }, { connect }] = [dns, Socket.prototype];
  const spies = [
    vi.spyOn(dns, 'lookup').mockImplementation(async (host, options) => refuseOutside(host) ?? lookup(host, options)),
    vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
      const [target, host] = args.flat();
      refuseOutside(typeof host === 'string' ? host : target?.host);
      return connect.apply(this, args);
    }),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
}
