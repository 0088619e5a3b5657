import { WebSocketServer } from 'ws';
import { watcher } from '../support/until.ts';
import { serve } from './server.ts';

const BOT = { user: 'retinue', user_id: 'UBOT', bot_id: 'BBOT' };
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const refuse = (error) => ({ ok: false, error });

/** What Slack would show for this mrkdwn. */
const shown = (mrkdwn) =>
  mrkdwn
    .split(/```\n?(.*?)\n?```|(?<!\u00ad)`([^`\n]+)`/s)
    .map((piece = '', index) =>
      index % 3
        ? piece
        : piece.replace(/(?<![\w\u00ad])([*_~])(\S|\S.*?\S)\1(?!\w)/g, '$2').replace(/<(http.*?)>/g, '$1'),
    )
    .join('')
    .replaceAll('\u00ad', '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity]);

function problemWith([section, actions], text) {
  const elements = actions?.elements ?? [];
  const options = elements[0]?.options ?? elements;
  if (text.length > 4000) return 'msg_too_long';
  if (!section.text.text || section.text.text.length > 3000 || elements.length > 25 || options.length > 100)
    return 'invalid_blocks';
  const ids = new Set(elements.map(({ action_id }) => action_id));
  return ids.size < elements.length || options.some((option) => option.text.text.length > 75)
    ? 'invalid_blocks'
    : undefined;
}

/** A loopback Web API and Socket Mode. What is said while no socket is open is only in the history. */
export async function fakeSlack() {
  const { changed, until } = watcher();
  const files = [];
  let [count, latest] = [0, undefined];
  const nextTs = () => `${Math.floor(Date.now() / 1000)}.${String(++count).padStart(6, '0')}`;
  const add = (message) => slack.messages[slack.messages.push({ ts: nextTs(), ...message }) - 1];
  function push(type, payload) {
    latest = [type, payload];
    for (const socket of sockets.clients) socket.send(JSON.stringify({ envelope_id: `e${++count}`, type, payload }));
  }

  const slack = {
    /** Everyone's messages. The bot's also have `shown`, `options`, `pings` and `request`. */
    messages: [],
    calls: [],
    acks: [],
    /** A function of a call, and of how to perform it, that returns an answer to make that call fail. */
    fault: undefined,
    until,
    say(channel, user, text, { under, ...more } = {}) {
      const thread = under && { thread_ts: under.ts, parent_user_id: under.user };
      const message = add({ type: 'message', channel, user, text, ...thread, ...more });
      push('events_api', { type: 'event_callback', event: message });
      return message;
    },
    tap(channel, user, { ts, thread_ts }, { value, selected }) {
      const action = { action_ts: nextTs(), ...(selected ? { selected_option: { value } } : { value }) };
      const about = { user: { id: user }, channel: { id: channel }, message: { ts, thread_ts } };
      push('interactive', { type: 'block_actions', ...about, actions: [action] });
    },
    keep: (bytes) => `${server.url}/files/${files.push({ bytes }) - 1}`,
    redeliver: () => push(...latest),
    drop() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };

  function write(request, put) {
    const blocks = JSON.parse(request.blocks);
    const problem = problemWith(blocks, request.text);
    if (problem) return refuse(problem);
    const { text, verbatim } = blocks[0].text;
    const elements = blocks[1]?.elements ?? [];
    const selected = elements[0]?.options;
    const options = (selected ?? elements).map(({ text, value }) => ({
      label: text.text,
      value,
      selected: !!selected,
    }));
    const pings = /<[!@]/.test(text + request.text) || !verbatim || 'link_names' in request;
    return { ts: put({ text: request.text, mrkdwn: text, shown: shown(text), options, pings, request }).ts };
  }
  function page(messages, { cursor = 0, limit }) {
    const end = Number(cursor) + Math.min(limit, 15);
    return {
      messages: messages.slice(cursor, end),
      response_metadata: { next_cursor: end < messages.length ? String(end) : '' },
    };
  }
  const methods = {
    'auth.test': () => BOT,
    'apps.connections.open': () => ({ url: `ws://${server.host}` }),
    'chat.postMessage'(request) {
      const { channel, thread_ts, username, metadata, unfurl_links, unfurl_media } = request;
      if (unfurl_links !== 'false' || unfurl_media !== 'false') return refuse('this_test_server_forbids_previews');
      const author = {
        bot_id: BOT.bot_id,
        ...(username ? { subtype: 'bot_message', username } : { user: BOT.user_id }),
      };
      return write(request, (content) => {
        const message = add({
          type: 'message',
          channel,
          thread_ts,
          metadata: JSON.parse(metadata),
          ...author,
          ...content,
        });
        for (const socket of sockets.clients)
          socket.send(JSON.stringify({ envelope_id: 'echo', type: 'events_api', payload: { event: message } }));
        return message;
      });
    },
    'chat.update'(request) {
      const message = slack.messages.find(({ ts }) => ts === request.ts);
      return message ? write(request, (content) => Object.assign(message, content)) : refuse('message_not_found');
    },
    'conversations.info': () => ({ channel: { name: 'kitchen' } }),
    'conversations.history'(request) {
      const top = slack.messages.filter(({ channel, thread_ts }) => channel === request.channel && !thread_ts);
      const lastReply = (ts) => slack.messages.findLast(({ thread_ts }) => thread_ts === ts)?.ts;
      return page(top.map((message) => ({ ...message, latest_reply: lastReply(message.ts) })).reverse(), request);
    },
    'conversations.replies': ({ ts, oldest = '0', ...request }) =>
      page(
        slack.messages.filter((one) => one.ts === ts || (one.thread_ts === ts && one.ts > oldest)),
        request,
      ),
    'files.getUploadURLExternal'({ filename }) {
      const id = files.push({ name: filename }) - 1;
      return { file_id: `F${id}`, upload_url: `${server.url}/files/${id}` };
    },
    'files.completeUploadExternal'({ channel_id: channel, thread_ts, ...request }) {
      const [{ id }] = JSON.parse(request.files);
      add({ channel, thread_ts, bot_id: BOT.bot_id, shown: '', file: files[id.slice(1)] });
      return { files: [{ id }] };
    },
  };

  const server = await serve(async (request) => {
    const name = request.url.split('/').pop();
    const bearer = request.headers.get('authorization');
    if (request.url.includes('/files/')) {
      if (request.method === 'GET') return new Response(bearer === 'Bearer xoxb-test' ? files[name].bytes : 'Sign in');
      files[name].bytes = Buffer.from(await (await request.formData()).get('body').arrayBuffer());
      return new Response('OK');
    }
    const call = { method: name, params: Object.fromEntries(new URLSearchParams(await request.text())) };
    slack.calls.push(call);
    const wanted = name === 'apps.connections.open' ? 'Bearer xapp-test' : 'Bearer xoxb-test';
    const perform = () => (bearer === wanted ? methods[name](call.params) : refuse('invalid_auth'));
    const result = slack.fault?.(call, perform) ?? perform();
    changed();
    return result instanceof Response || result === 'drop' ? result : { ok: true, ...result };
  });
  const sockets = new WebSocketServer({ server: server.server }).on('connection', (socket) => {
    socket.on('message', (data) => slack.acks.push(JSON.parse(data).envelope_id) && changed());
    socket.send(JSON.stringify({ type: 'hello' }));
  });
  const close = () => {
    slack.drop();
    server.close();
  };
  const environment = {
    SLACK_BOT_TOKEN: 'xoxb-test',
    SLACK_APP_TOKEN: 'xapp-test',
    SLACK_API_ROOT: `${server.url}/api`,
  };
  return Object.assign(slack, { environment, close });
}
