import type { ClientOptions, OpenAI } from 'openai';
import { MINUTE, Refusal, type Settings, t } from '../../domain/core/index.ts';

/** As long as Node's own fetch waits for an answer to begin. */
const TIMEOUT = 5 * MINUTE;

/** Refuses unless `name` is set, or the setting that can stand in for it. */
export function requireSetting(settings: Settings, model: string, name: string, standIn = name): void {
  if (!settings.get(name) && !settings.get(standIn)) throw new Refusal(t('model-needs-setting', { model, name }));
}

/** A client of either maker's SDK that does no retries, and takes nothing from process.env. */
export function clientOf<Options, Client extends object>(
  Sdk: new (options?: Options) => Client,
  key: string | undefined,
  baseUrl: string | undefined,
  more: NoInfer<Options>,
): Client {
  const options = { apiKey: key ?? 'none', baseURL: baseUrl ?? null, maxRetries: 0, timeout: TIMEOUT, logLevel: 'off' };
  const client = new Sdk({ ...options, ...more });
  // No option stops the SDKs from adding the headers in *_CUSTOM_HEADERS, which hold other programs' keys.
  Object(client)._options.defaultHeaders = undefined;
  return client;
}

/** OpenAI's SDK, which every compatible server is reached through. */
export async function openAiClient(key?: string, baseUrl?: string, more: ClientOptions = {}): Promise<OpenAI> {
  const { default: Sdk } = await import('openai');
  return clientOf(Sdk, key, baseUrl, { adminAPIKey: null, organization: null, project: null, ...more });
}
