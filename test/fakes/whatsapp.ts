import { createHmac } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { watcher } from '../support/until.ts';
import { freePort, serve } from './server.ts';

const [PHONE_ID, TOKEN, APP_SECRET] = ['5550001', 'EAAtest', 'app-secret'];

const STYLED = /```(.+?)```|`(\S(?:[^`\n]*\S)?)`|(?<![\p{L}\p{N}])([*_~])(\S(?:[^\n]*?\S)??)\3(?![\p{L}\p{N}])/gsu;

/** What a phone shows for this markup, as far as its rules are known. */
export const shownOnWhatsApp = (markup) =>
  markup
    .replace(STYLED, (_all, block, code, _mark, inner) => block ?? code ?? shownOnWhatsApp(inner))
    .replace(/[\u200A\u2060]/g, '');

const refuse = (code, status = 400) => Response.json({ error: { code, message: `Error ${code}` } }, { status });

/** Whether an interactive message is within Meta's limits. */
function fits({ type, body, action }, rows) {
  const [count, length] = type === 'button' ? [3, 20] : [10, 24];
  const titles = new Set(rows.map(({ title }) => title).filter((title) => title.length <= length));
  return (
    body.text.length <= 1024 && rows.length <= count && titles.size === rows.length && !(action.button?.length > 20)
  );
}

/** A loopback Cloud API that enforces Meta's limits, and delivers signed webhooks until each is accepted. */
export async function fakeWhatsApp() {
  const { changed, until } = watcher();
  const media = [];
  const port = await freePort();
  let [lastId, closed, last, deliveries] = [0, false, undefined, Promise.resolve()];

  const idsOf = (user) => ({ phone: `35191000000${user}`, id: `PT.${user}` });
  const sign = (body) => `sha256=${createHmac('sha256', APP_SECRET).update(body).digest('hex')}`;
  // Meta escapes all that is not ASCII, so a signature over parsed JSON would not match.
  const bodyOf = (value) =>
    JSON.stringify({
      object: 'whatsapp_business_account',
      entry: [{ changes: [{ field: 'messages', value: { metadata: { phone_number_id: PHONE_ID }, ...value } }] }],
    }).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

  const whatsapp = {
    /** The bot's messages: { id, user, text, options, file, template, body, failed }. */
    messages: [],
    /** Set to a function of a message's body that returns a Response to make its send fail. */
    fault: undefined,
    /** People whose window Meta holds to be closed. A message to them is accepted, and then fails by webhook. */
    outside: new Set(),
    hook: `http://127.0.0.1:${port}/hooks/whatsapp`,
    refuse,
    until,
    bodyOf,
    delivered: () => deliveries,
    post: (body, signature = sign(body)) =>
      fetch(whatsapp.hook, { method: 'POST', body, headers: { 'x-hub-signature-256': signature } }),
    notify(value) {
      deliveries = deliveries.then(async () => {
        while (!closed && !(await whatsapp.post(bodyOf(value)).catch(() => undefined))?.ok) await pause(10);
      });
    },
    message(user, content) {
      const { phone, id } = idsOf(user);
      return { from: phone, from_user_id: id, id: `wamid.in${++lastId}`, timestamp: '1790000000', ...content };
    },
    send(user, content) {
      whatsapp.outside.delete(user);
      last = { messages: [whatsapp.message(user, content)] };
      whatsapp.notify(last);
    },
    say: (user, body, { replyTo, ...more } = {}) =>
      whatsapp.send(user, { type: 'text', text: { body }, context: replyTo && { id: replyTo.id }, ...more }),
    redeliver: () => whatsapp.notify(last),
    keep: (bytes, name) => `media${media.push({ bytes, name }) - 1}`,
    fail(message, code) {
      message.failed = true;
      const { id, user, body } = message;
      const to = { recipient_id: idsOf(user).phone, recipient_user_id: idsOf(user).id };
      const { biz_opaque_callback_data } = body;
      whatsapp.notify({ statuses: [{ id, status: 'failed', ...to, biz_opaque_callback_data, errors: [{ code }] }] });
    },
  };

  function accept(body) {
    if (body.status === 'read') return { success: true };
    const fault = whatsapp.fault?.(body);
    if (fault) return fault;
    const { type, text, interactive, template } = body;
    const rows =
      interactive && (interactive.action.buttons?.map(({ reply }) => reply) ?? interactive.action.sections[0].rows);
    if (text && (text.preview_url !== false || !text.body || text.body.length > 4096)) return refuse(100);
    if ((interactive && !fits(interactive, rows)) || !/^\+?\d*$/.test(body.to ?? '')) return refuse(131009);
    const message = {
      id: `wamid.out${++lastId}`,
      user: Number((body.to ?? body.recipient).at(-1)),
      text: shownOnWhatsApp(text?.body ?? interactive?.body.text ?? ''),
      options: rows?.map(({ id, title }) => ({ id, label: title, kind: `${interactive.type}_reply` })),
      file: body[type].id && { bytes: media[body[type].id.slice(5)].bytes, name: body[type].filename },
      template: template?.name,
      body,
    };
    whatsapp.messages.push(message);
    if (whatsapp.outside.has(message.user) && !template) whatsapp.fail(message, 131047);
    changed();
    return { messages: [{ id: message.id }] };
  }

  const server = await serve(async (request) => {
    if (request.headers.get('authorization') !== `Bearer ${TOKEN}`) return refuse(190, 401);
    const [, root, id, edge] = new URL(request.url).pathname.split('/');
    if (root === 'files') return new Response(media[id.slice(5)].bytes);
    if (id.startsWith('media')) return { url: `${server.url}/files/${id}` };
    if (id !== PHONE_ID) return refuse(100);
    if (edge === 'messages') return accept(await request.json());
    if (edge !== 'media') return { display_phone_number: '+351 900 000 000' };
    const file = (await request.formData()).get('file');
    return { id: whatsapp.keep(Buffer.from(await file.arrayBuffer()), file.name) };
  });

  return Object.assign(whatsapp, {
    environment: {
      RETINUE_PORT: port,
      WHATSAPP_TOKEN: TOKEN,
      WHATSAPP_PHONE_ID: PHONE_ID,
      WHATSAPP_APP_SECRET: APP_SECRET,
      WHATSAPP_VERIFY_TOKEN: 'verify-me',
      WHATSAPP_API_ROOT: server.url,
    },
    drop: () => server.server.closeAllConnections(),
    close() {
      closed = true;
      server.close();
    },
  });
}
