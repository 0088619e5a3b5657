import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const [ALL, TRASH] = ['[Gmail]/All Mail', '[Gmail]/Bin'];
const FOLDERS = { INBOX: '', [ALL]: '\\All', [TRASH]: '\\Trash', Work: '' };

/**
 * Gmail's IMAP, as far as it differs from others': XOAUTH2, labels that show as folders, and X-GM-RAW, of which it
 * knows only `category:`. A message is { uid, from, subject, labels, category }; the label Trash hides it elsewhere.
 */
export async function fakeGmail(messages, accepts) {
  const gmail = { commands: [] };
  const labelOf = (path) => ({ INBOX: '\\Inbox', [TRASH]: 'Trash' })[path] ?? path;
  const within = (path) =>
    messages.filter(({ labels }) => (path === ALL ? !labels.includes('Trash') : labels.includes(labelOf(path))));
  const quoted = (text) => JSON.stringify(text);

  function describe({ uid, from, subject, labels }, path) {
    const address = `((NIL NIL ${from.split('@').map(quoted).join(' ')}))`;
    const shown = labels.filter((label) => label !== labelOf(path)).map(quoted);
    return [
      `* ${uid} FETCH (UID ${uid} FLAGS () INTERNALDATE "04-Jan-2027 06:0${uid}:00 +0000" X-GM-LABELS (${shown.join(' ')})`,
      `ENVELOPE (NIL ${quoted(subject)} ${address} NIL NIL NIL NIL NIL NIL "<${uid}@x>"))`,
    ].join(' ');
  }

  function answer(session, command) {
    const [, verb, rest = ''] = /^(?:UID )?(\w+) ?(.*)/.exec(command);
    const [set, ...words] = (rest.match(/"(?:\\.|[^"])*"|[^\s()]+/g) ?? []).map((word) =>
      word[0] === '"' ? JSON.parse(word) : word,
    );
    const chosen = () =>
      within(session.path).filter(({ uid }) =>
        set.split(',').some((range) => uid >= range.split(':')[0] && uid <= range.split(':').at(-1)),
      );
    switch (verb) {
      case 'CAPABILITY':
        return ['* CAPABILITY IMAP4rev1 X-GM-EXT-1 UIDPLUS MOVE SPECIAL-USE SASL-IR AUTH=XOAUTH2'];
      case 'AUTHENTICATE':
        return accepts(/Bearer ([\w-]+)/.exec(atob(words[0]))[1]) && [];
      case 'LIST':
        if (!words[0]) return ['* LIST (\\Noselect) "/" ""'];
        return Object.entries(FOLDERS).map(([path, use]) => `* LIST (${use}) "/" ${quoted(path)}`);
      case 'SELECT':
        session.path = set;
        return [`* ${within(set).length} EXISTS`, '* OK [UIDVALIDITY 1] Fine'];
      case 'SEARCH': {
        const category = /category:(\w+)/.exec(rest)?.[1];
        const found = within(session.path).filter((message) => !category || message.category === category);
        return [['* SEARCH', ...found.map(({ uid }) => uid)].join(' ')];
      }
      case 'FETCH':
        return chosen().map((message) => describe(message, session.path));
      case 'MOVE':
        for (const message of chosen()) {
          const kept = words[0] === TRASH ? [] : message.labels.filter((label) => label !== labelOf(session.path));
          message.labels = words[0] === ALL ? kept : [...kept, labelOf(words[0])];
        }
        return [];
      case 'STORE':
        for (const message of words[0].endsWith('X-GM-LABELS') ? chosen() : []) {
          const others = message.labels.filter((label) => !words.includes(label));
          message.labels = words[0][0] === '+' ? [...others, ...words.slice(1)] : others;
        }
        return [];
      case 'EXPUNGE':
        for (const message of session.path === TRASH ? chosen() : []) messages.splice(messages.indexOf(message), 1);
        return [];
      default:
        return [];
    }
  }

  const server = createServer((socket) => {
    const session = {};
    socket.write('* OK Gimap ready\r\n');
    createInterface(socket)
      .on('error', () => {})
      .on('line', (line) => {
        const [, tag, command] = /^(\S+) (.*)/.exec(line);
        gmail.commands.push(command);
        const lines = answer(session, command);
        socket.write(
          `${(lines ? [...lines, `${tag} OK Done`] : [`${tag} NO [AUTHENTICATIONFAILED] Invalid`]).join('\r\n')}\r\n`,
        );
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(gmail, { host: `127.0.0.1:${server.address().port}` });
}
