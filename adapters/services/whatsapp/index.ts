import { whatsapp } from '../../../domain/catalogue/index.ts';
import { type Failure, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import { textContent } from '../../channels/whatsapp/content.ts';
import {
  AccountFault,
  accepted,
  addressed,
  failureOf,
  graphError,
  graphRoot,
  OutsideWindow,
  STEP_TAG,
} from '../../channels/whatsapp/graph.ts';
import { bearer, Rest } from '../rest/index.ts';

const LONGEST_TEXT = 4096;

/** Without a plus, a shorter number could be a local one, which in another country is someone else's. */
function phoneNumber(written: string): string {
  const digits = /^(?:(?:\+|00)(?=\d{7})|(?=\d{12}))([1-9]\d{6,14})$/.exec(
    written.replace(/\(0\)|[\s().\p{Pd}\p{Cf}]/gu, ''),
  )?.[1];
  if (!digits) throw new Refusal(t('whatsapp-bad-number', { number: written }));
  return `+${digits}`;
}

/** The channel keeps a message through these faults. One to someone else must not leave days after its yes. */
function failure(_status: number, body: unknown): Failure | undefined {
  const error = graphError.safeParse(Object(body).error).data;
  const fault = error && failureOf(error);
  if (fault instanceof OutsideWindow) return new Refusal(t('whatsapp-stranger-window'));
  return fault instanceof AccountFault ? new Refusal(fault.text) : fault;
}

/** Only through the Cloud API: a linked device that writes to strangers gets its number banned. */
export const whatsappServices: Feature = {
  handlers: [
    handler(whatsapp.sendTo, {
      async perform({ to, text }, { core, run, keep }) {
        const [token, phone] = [core.config.get('WHATSAPP_TOKEN'), core.config.get('WHATSAPP_PHONE_ID')];
        if (!token || !phone) throw new Refusal(t('whatsapp-needs-cloud'));
        if (text.length > LONGEST_TEXT) throw new Refusal(t('service-too-long', { most: LONGEST_TEXT }));
        const service = {
          name: 'WhatsApp',
          root: graphRoot(core.config.get('WHATSAPP_API_ROOT')),
          failure,
          ...bearer(token),
        };
        const json = {
          ...addressed(phoneNumber(to)),
          ...textContent({ text }),
          biz_opaque_callback_data: STEP_TAG + (await keep({})),
        };
        await new Rest({ core, run, person: await core.people.owner() }, service).ask(`/${phone}/messages`, accepted, {
          json,
        });
        return { ok: true };
      },
    }),
  ],
};
