import { z } from 'zod';
import { problemsOf, Refusal, type Settings, t } from '../../../domain/core/index.ts';

const schema = z.object({
  SIGNAL_API_URL: z.url({ protocol: /^https?$/, error: 'expected an address such as http://127.0.0.1:8080' }),
  SIGNAL_NUMBER: z
    .string()
    .transform((number) => number.replace(/[\s().-]/g, ''))
    .pipe(z.string().regex(/^\+\d{6,15}$/, 'expected a number with its country code, such as +351912345678')),
  SIGNAL_MODE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['polling', 'websocket']))
    .default('polling'),
  SIGNAL_POLL_SECONDS: z.coerce.number().min(0).max(3600).default(5),
});

export type SignalSettings = z.output<typeof schema>;

export function readSettings(settings: Settings): SignalSettings {
  const result = schema.safeParse(
    Object.fromEntries(Object.keys(schema.shape).map((name) => [name, settings.get(name)])),
  );
  if (result.success) return result.data;
  throw new Refusal(t('signal-bad-setting', { problems: problemsOf(result.error) }));
}
