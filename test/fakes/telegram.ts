import { watcher } from '../support/until.ts';
import { serve } from './server.ts';

const BOT = { id: 1000, is_bot: true, username: 'retinue_bot' };
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

const refuse = (error_code, description, parameters) =>
  Response.json({ ok: false, error_code, description, parameters }, { status: error_code });

/** What Telegram would show for this HTML, or undefined if it would refuse it. */
function shown(html) {
  const bare = html.replace(/<\/?(b|i|s|code|pre)>/g, '');
  return /[<>]|&(?!lt;|gt;|amp;)/.test(bare) ? undefined : bare.replace(/&\w+;/g, (entity) => ENTITIES[entity]);
}

/** A loopback Bot API that enforces the platform's limits on text, markup and button data. */
export async function fakeTelegram() {
  const { changed, until } = watcher();
  let updates = [];
  let lastId = 0;
  let [latest, again] = [];
  const files = [];
  const push = (update) => {
    latest = { update_id: ++lastId, ...update };
    updates.push(latest);
    changed();
  };
  const chatOf = (id) => ({ id, type: id < 0 ? 'group' : 'private' });

  const telegram = {
    /** The bot's messages as they stand now: { id, chatId, text, html, buttons, edits, file }. */
    messages: [],
    calls: [],
    /** Set to a function of a call that returns a Response or 'drop' to make that call fail. */
    fault: undefined,
    refuse,
    until,
    /** Whether the bot has stored everything that was sent to it. */
    confirmed: () => updates.length === 0,
    push,
    redeliver() {
      again = latest;
      changed();
    },
    drop: () => server.server.closeAllConnections(),
    /** Holds a file that someone sent, and returns how a message names it. */
    keep: (bytes) => ({ file_id: String(files.push(bytes) - 1), file_size: bytes.length }),
    say(chatId, text, { replyTo, from = chatId, ...more } = {}) {
      const reply_to_message = replyTo && { message_id: replyTo.id, from: BOT };
      push({
        message: { message_id: ++lastId, chat: chatOf(chatId), from: { id: from }, text, reply_to_message, ...more },
      });
    },
    tap({ id, chatId }, data, from = chatId) {
      push({
        callback_query: {
          id: `tap${lastId}`,
          from: { id: from },
          data,
          message: { message_id: id, chat: chatOf(chatId) },
        },
      });
    },
  };

  function write(message, { text: html, reply_markup, link_preview_options }) {
    const text = shown(html);
    const buttons = reply_markup?.inline_keyboard.flat() ?? [];
    if (!text?.trim() || text.length > 4096) return refuse(400, 'Bad Request: unusable text');
    if (buttons.some((button) => Buffer.byteLength(button.callback_data) > 64))
      return refuse(400, 'Bad Request: BUTTON_DATA_INVALID');
    if (!link_preview_options?.is_disabled) return refuse(400, 'Bad Request: this test server forbids previews');
    Object.assign(message, { text, html, buttons });
    if (!telegram.messages.includes(message)) telegram.messages.push(message);
    return { message_id: message.id };
  }

  const methods = {
    getMe: () => BOT,
    async getUpdates({ offset, timeout }, hungUp) {
      updates = updates.filter(({ update_id }) => update_id >= offset);
      changed();
      let over = !timeout;
      const timer = setTimeout(() => {
        over = true;
        changed();
      }, timeout * 1000);
      await until(() => over || updates.length > 0 || again, hungUp).finally(() => clearTimeout(timer));
      const batch = [...updates.slice(0, 99), ...(again ? [again] : [])].sort((a, b) => a.update_id - b.update_id);
      again = undefined;
      return batch;
    },
    getFile: ({ file_id }) => ({ file_id, file_path: `documents/${file_id}` }),
    sendMessage: (params) => write({ id: ++lastId, chatId: params.chat_id, edits: 0 }, params),
    editMessageText(params) {
      const message = telegram.messages.find(({ id }) => id === params.message_id);
      if (!message) return refuse(400, 'Bad Request: message to edit not found');
      message.edits++;
      return write(message, params);
    },
  };
  async function upload({ method, params: { chat_id } }, form) {
    const as = method.replace('send', '').toLowerCase();
    const part = form.get(as);
    const file = { as, name: part.name, bytes: Buffer.from(await part.arrayBuffer()) };
    telegram.messages.push({ id: ++lastId, chatId: Number(chat_id), text: '', buttons: [], file });
    return { message_id: lastId };
  }

  const server = await serve(async (request, hungUp) => {
    if (request.url.includes('/file/bot')) return new Response(files[request.url.split('/').pop()]);
    const form = request.headers.get('content-type')?.includes('multipart') && (await request.formData());
    const call = {
      method: request.url.split('/').pop(),
      params: form ? Object.fromEntries(form) : await request.json(),
    };
    telegram.calls.push(call);
    const result =
      telegram.fault?.(call) ??
      (await (form ? upload(call, form) : methods[call.method]?.(call.params, hungUp))) ??
      true;
    changed();
    return result instanceof Response || result === 'drop' ? result : { ok: true, result };
  });
  return Object.assign(telegram, { url: server.url, close: server.close });
}
