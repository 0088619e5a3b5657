/** How a command ended, for people and for programs. */
export interface Report {
  ok: boolean;
  text: string;
  data?: unknown;
}

export function print({ ok, text, data }: Report, { json }: { json?: boolean } = {}): void {
  if (json) process.stdout.write(`${JSON.stringify(data ?? { ok, text }, null, 2)}\n`);
  else if (text) (ok ? process.stdout : process.stderr).write(`${text.replace(/(?![\n\t])\p{Cc}/gu, '')}\n`);
  if (!ok) process.exitCode = 1;
}
