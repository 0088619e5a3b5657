import { Failure, MINUTE, Refusal, RetryLater, t } from '../../domain/core/index.ts';

export const tooLarge = (maxBytes: number): Refusal =>
  new Refusal(t('channel-file-too-large', { megabytes: Math.round(maxBytes / 1e5) / 10 }));

export async function collect(stream: AsyncIterable<Uint8Array> | [], maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Fetches a file from its platform, and gives up past `maxBytes`. What it throws never holds the address. */
export async function download(url: string, maxBytes: number, headers?: Record<string, string>): Promise<Buffer> {
  try {
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(2 * MINUTE) });
    if (response.status >= 500 || response.status === 429) throw new RetryLater(t('channel-unreachable'));
    if (!response.ok) throw new Refusal(t('channel-file-gone'));
    return await collect(response.body ?? [], maxBytes);
  } catch (error) {
    throw error instanceof Failure ? error : new RetryLater(t('channel-unreachable'));
  }
}
