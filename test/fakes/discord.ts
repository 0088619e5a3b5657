import { WebSocketServer } from 'ws';
import { watcher } from '../support/until.ts';
import { serve } from './server.ts';

const BOT = { id: '1000', username: 'retinue', bot: true };
const refuse = (status, code, message) => Response.json({ code, message }, { status });

/** What Discord would show for this Markdown. */
const shown = (markdown) =>
  markdown.replace(/\\(\W|_)|```\n(.*?)\n```|`([^`]+)`|https?:\S+|(\*+|~~)/gs, (found, mark, block, code, style) =>
    style ? '' : (mark ?? block ?? code ?? found),
  );

function isWithinLimits({ content, components, nonce = '', username = '' }) {
  const items = components.flatMap((row) => row.components);
  return (
    content.length <= 2000 &&
    nonce.length <= 25 &&
    !/discord|clyde/i.test(username) &&
    components.length <= 5 &&
    components.every((row) => row.components.length <= 5) &&
    items.every(({ label, options }) =>
      options ? options.length <= 25 && options.every((option) => option.label.length <= 100) : label.length <= 80,
    )
  );
}

/**
 * A loopback REST API and gateway, with one server (7) whose channel is 70 and whose role for the bot is 71.
 * Any other channel is a direct chat. What is said while no socket is open is replayed only on a resume.
 */
export async function fakeDiscord() {
  const { changed, until } = watcher();
  const rooms = { 70: { id: '70', type: 0, guild_id: '7', name: 'kitchen' } };
  const [files, dispatches, live] = [[], [], new Set()];
  let [last, latest] = [0, undefined];
  const nextId = () => {
    last = Math.max(last + 1, Date.now());
    return String((BigInt(last) - 1420070400000n) << 22n);
  };
  const emit = (socket, t, d) => socket.send(JSON.stringify({ op: 0, s: dispatches.length + 1, t, d }));
  function push(t, d) {
    dispatches.push([t, d]);
    for (const socket of live) emit(socket, t, d);
  }
  function add(channel_id, fields) {
    const message = { id: nextId(), channel_id, type: 0, attachments: [], ...fields };
    discord.messages.push(message);
    push('MESSAGE_CREATE', { ...message, file: undefined });
    return message;
  }

  const discord = {
    /** Everyone's messages. The bot's also have `shown`, `options` and `pings`. */
    messages: [],
    calls: [],
    webhooks: [],
    rooms,
    identifies: 0,
    /** A code with which to close on each identify. */
    rejectWith: undefined,
    resumes: true,
    applicationFlags: 1 << 19,
    /** A function of a call, and of how to perform it, that returns an answer to make that call fail. */
    fault: undefined,
    refuse,
    until,
    say(room, user, content, more = {}) {
      latest = add(room, { author: { id: user, username: user }, content, ...more });
      return latest;
    },
    tap(room, user, { custom_id, value }) {
      const who = rooms[room]
        ? { member: { user: { id: user }, roles: [], permissions: '0' } }
        : { user: { id: user } };
      const data = value
        ? { component_type: 3, custom_id: 'choice', values: [value] }
        : { component_type: 2, custom_id };
      const around = {
        message: { id: nextId(), channel_id: room },
        entitlements: [],
        authorizing_integration_owners: {},
      };
      push('INTERACTION_CREATE', { id: nextId(), type: 3, token: 'tap', channel_id: room, ...around, ...who, data });
    },
    keep: (bytes) => `${server.url}/attachments/${files.push(bytes) - 1}`,
    redeliver: () => push('MESSAGE_CREATE', latest),
    drop() {
      live.clear();
      for (const socket of sockets.clients) socket.terminate();
    },
  };

  function write(body, put) {
    if (!isWithinLimits(body)) return refuse(400, 50035, 'Invalid Form Body');
    if (body.flags !== 4) return refuse(400, 0, 'This test server forbids previews');
    const items = body.components.flatMap((row) => row.components);
    const pings = body.allowed_mentions?.parse?.length !== 0;
    const { id } = put({ ...body, shown: shown(body.content), options: items[0]?.options ?? items, pings });
    return { id };
  }
  function edit(id, body, webhook) {
    const message = discord.messages.find((one) => one.id === id);
    if (!message) return refuse(404, 10008, 'Unknown Message');
    if (message.webhook_id !== webhook) return refuse(403, 50005, 'Cannot edit a message authored by another user');
    return write(body, (content) => Object.assign(message, content));
  }
  const inRoom = (room) => discord.messages.filter(({ channel_id }) => channel_id === room);
  const limit = { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 1 };
  const routes = {
    'GET /users/@me': () => BOT,
    'GET /applications/@me': () => ({ id: BOT.id, flags: discord.applicationFlags }),
    'GET /gateway/bot': () => ({ url: `ws://${server.host}`, shards: 1, session_start_limit: limit }),
    'GET /channels/_': ([id]) => rooms[id] ?? { id, type: 1 },
    'GET /channels/_/messages': ([id], { query }) =>
      inRoom(id)
        .filter((message) => BigInt(message.id) > BigInt(query.after))
        .slice(0, query.limit)
        .reverse(),
    'GET /guilds/_/threads/active': () => ({
      threads: Object.values(rooms).flatMap((room) =>
        room.parent_id ? { ...room, last_message_id: inRoom(room.id).at(-1)?.id } : [],
      ),
    }),
    'POST /channels/_/messages': ([id], { body, file }) =>
      (body.enforce_nonce && inRoom(id).find(({ nonce }) => nonce === body.nonce)) ||
      write(body, (content) => add(id, { ...content, author: BOT, file })),
    'PATCH /channels/_/messages/_': ([, id], { body }) => edit(id, body),
    'POST /channels/_/messages/_/threads'([parent_id, id], { body }) {
      if (rooms[id]) return refuse(400, 160004, 'A thread has already been created for this message');
      rooms[id] = { id, type: 11, guild_id: '7', parent_id, owner_id: BOT.id, name: body.name };
      return rooms[id];
    },
    'GET /channels/_/webhooks': () => discord.webhooks,
    'POST /channels/_/webhooks': ([channel_id]) =>
      discord.webhooks[
        discord.webhooks.push({ id: nextId(), token: 'secret', channel_id, application_id: BOT.id }) - 1
      ],
    'POST /webhooks/_/secret'([id], { body, query }) {
      const webhook = discord.webhooks.find((one) => one.id === id);
      if (!webhook) return refuse(404, 10015, 'Unknown Webhook');
      const author = { author: { id, bot: true }, webhook_id: id, application_id: BOT.id };
      return write(body, (content) => add(query.thread_id ?? webhook.channel_id, { ...content, ...author }));
    },
    'PATCH /webhooks/_/secret/messages/_': ([webhook, id], { body }) => edit(id, body, webhook),
    'POST /channels/_/typing': () => ({}),
    'POST /interactions/_/tap/callback': () => ({}),
  };

  const server = await serve(async (request) => {
    const url = new URL(request.url);
    const path = decodeURIComponent(url.pathname).replace('/api/v10', '');
    if (path.startsWith('/attachments/')) return new Response(files[path.split('/').pop()]);
    const form = request.headers.get('content-type')?.includes('multipart') && (await request.formData());
    const part = form ? form.get('files[0]') : undefined;
    const call = {
      route: `${request.method} ${path.replace(/\d+/g, '_')}`,
      query: Object.fromEntries(url.searchParams),
      body: JSON.parse((form ? form.get('payload_json') : await request.text()) || '{}'),
      file: part ? { name: part.name, bytes: Buffer.from(await part.arrayBuffer()) } : undefined,
    };
    discord.calls.push(call);
    const allowed = /^\/(webhooks|interactions)/.test(path) || request.headers.get('authorization') === 'Bot test';
    const perform = () =>
      allowed ? routes[call.route](path.match(/\d+/g), call) : refuse(401, 0, '401: Unauthorized');
    const result = discord.fault?.(call, perform) ?? perform();
    changed();
    return result;
  });

  function hear(socket, { op, d }) {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    if (op === 2) {
      discord.identifies++;
      if (discord.rejectWith) return socket.close(discord.rejectWith);
      const session = { session_id: 's', resume_gateway_url: `ws://${server.host}`, application: { id: BOT.id } };
      emit(socket, 'READY', { ...session, user: BOT, guilds: [{ id: '7', unavailable: true }] });
      const roles = [{ id: '71', name: 'Retinue', permissions: '0', tags: { bot_id: BOT.id } }];
      emit(socket, 'GUILD_CREATE', { id: '7', name: 'Home', roles, channels: [rooms[70]] });
      live.add(socket);
    }
    if (op === 6) {
      if (!discord.resumes) return socket.send(JSON.stringify({ op: 9, d: false }));
      for (const missed of dispatches.slice(d.seq - 1)) emit(socket, ...missed);
      emit(socket, 'RESUMED', {});
      live.add(socket);
    }
  }
  const sockets = new WebSocketServer({ server: server.server }).on('connection', (socket) => {
    socket.on('close', () => live.delete(socket));
    socket.on('message', (data) => {
      hear(socket, JSON.parse(data));
      changed();
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  });
  const close = () => {
    discord.drop();
    server.close();
  };
  const environment = { DISCORD_BOT_TOKEN: 'test', DISCORD_API_ROOT: `${server.url}/api` };
  return Object.assign(discord, { environment, close });
}
