// Decides which libraries go into the bundle, and which stay in node_modules.
import { isBuiltin } from 'node:module';

/** Loaded before the first answer, or again by each new thread. As hundreds of separate files they are slow to load. */
const BUNDLED =
  /^(@anthropic-ai\/sdk|@fluent\/bundle|@jitl|commander|croner|feedsmith|knex|luxon|marked|openai|p-queue|pino|quickjs-emscripten-core|telegraf|zod)(\/|$)/;

/** Native code, and what bundled libraries require only for features that Retinue does not use. */
const NEVER =
  /^(better-sqlite3|encoding|mariadb|mysql2?|oracledb|pg|pg-query-stream|sqlite3|supports-color|tedious)(\/|$)/;

export const bundling = {
  name: 'bundling',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      if (kind === 'entry-point' || isBuiltin(path)) return undefined;
      const bundled = importer.includes('node_modules') ? !NEVER.test(path) : BUNDLED.test(path);
      return bundled ? undefined : { external: true };
    });
    // zod's translations of its own messages are most of its size.
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/** Bundled CommonJS libraries still call `require` for Node's own modules. */
export const banner = {
  js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
};
