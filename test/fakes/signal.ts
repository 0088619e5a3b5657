import { setTimeout as pause } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { watcher } from '../support/until.ts';
import { serve } from './server.ts';

export const NUMBER = '+351900000000';
export const uuidOf = (user) => `00000000-0000-4000-8000-00000000000${user}`;

/** The text of a "styled" message. Every mark that is not escaped is taken as markup, which is the worst case. */
export const shownOnSignal = (styled) =>
  styled.replace(/(\\*)([*~`]|\|\|?)/g, (_all, slashes, mark) => {
    const literal = slashes.length % 2 === 1 || mark === '|';
    return '\\'.repeat(Math.floor(slashes.length / 2)) + (literal ? mark : '');
  });

/** A loopback signal-cli-rest-api. In `json-rpc` mode, what comes while no socket is attached is lost. */
export async function fakeSignal({ mode = 'native', linked = true } = {}) {
  const { changed, until } = watcher();
  let [waiting, now, last] = [[], 1_800_000_000_000, undefined];

  const signal = {
    /** The bot's messages as they stand now: { id, to, user, text, file }. */
    messages: [],
    attachments: new Map(),
    accounts: linked ? [NUMBER] : [],
    polls: 0,
    /** The answer to the next send. */
    fault: undefined,
    until,
    deliver(frame) {
      last = frame;
      if (mode !== 'json-rpc') waiting.push(frame);
      for (const client of sockets.clients) client.send(JSON.stringify(frame));
    },
    redeliver: () => signal.deliver(last),
    /** Person 0 is the account itself. */
    send(user, content) {
      const source = { sourceNumber: user === 0 ? NUMBER : null, sourceUuid: uuidOf(user) };
      signal.deliver({ account: NUMBER, envelope: { ...source, timestamp: ++now, ...content } });
    },
    say(user, message, { replyTo, ...more } = {}) {
      const quote = replyTo && { id: Number(replyTo.id), authorNumber: NUMBER };
      signal.send(user, { dataMessage: { message, quote, ...more } });
    },
    keep(bytes) {
      signal.attachments.set(`file${++now}`, bytes);
      return { id: `file${now}`, size: bytes.length };
    },
  };

  function accept({ number, recipients: [to], message, text_mode, edit_timestamp, base64_attachments: [uri] = [] }) {
    const { fault } = signal;
    signal.fault = undefined;
    if (fault) return fault;
    const text = text_mode === 'styled' ? shownOnSignal(message) : message;
    if (number !== NUMBER || Buffer.byteLength(text) > 2000) return Response.json({ error: 'Bad' }, { status: 400 });
    const [, name, base64] = /^data:[^;]+;filename=([^;]+);base64,(.*)$/.exec(uri) ?? [];
    const file = uri && { name, bytes: Buffer.from(base64, 'base64') };
    const edited = signal.messages.find(({ id }) => Number(id) === edit_timestamp);
    const timestamp = String(++now);
    if (edited) edited.text = text;
    else signal.messages.push({ id: timestamp, to, user: Number(to.at(-1)), text, file });
    return Response.json(mode === 'json-rpc' ? [{ timestamp }] : { timestamp }, { status: 201 });
  }

  async function receive(hungUp) {
    if (mode === 'json-rpc') return Response.json({ error: 'websocket: not using the protocol' }, { status: 400 });
    await pause(5);
    signal.polls++;
    const batch = hungUp.aborted ? [] : waiting;
    waiting = waiting.slice(batch.length);
    return batch;
  }

  const server = await serve(async (request, hungUp) => {
    const [, , route, id] = new URL(request.url).pathname.split('/');
    const answer = await {
      about: () => ({ mode }),
      accounts: () => signal.accounts,
      qrcodelink: () => ({ device_link_uri: `sgnl://linkdevice?uuid=${++now}` }),
      receive: () => receive(hungUp),
      send: async () => accept(await request.json()),
      'typing-indicator': () => ({}),
      attachments: () =>
        request.method === 'DELETE' ? signal.attachments.delete(id) : new Response(signal.attachments.get(id)),
    }[route]();
    changed();
    return answer;
  });
  const sockets = new WebSocketServer(mode === 'json-rpc' ? { server: server.server } : { noServer: true });
  const drop = () => {
    for (const client of sockets.clients) client.terminate();
    server.server.closeAllConnections();
  };

  return Object.assign(signal, {
    environment: { SIGNAL_API_URL: server.url, SIGNAL_NUMBER: NUMBER },
    drop,
    close() {
      drop();
      server.close();
    },
  });
}
