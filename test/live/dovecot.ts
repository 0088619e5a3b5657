import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { ImapFlow } from 'imapflow';
import MailComposer from 'nodemailer/lib/mail-composer';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { houseWith } from '../connections/desk.ts';
import { startSmtp } from '../connections/smtp.ts';
import { watcher } from '../support/until.ts';
import { startDovecot } from './daemons.ts';

export const HOUR = 3_600_000;

/** Stands between Retinue and Dovecot, to count what passes and to cut the line. */
async function startWire(port) {
  const wire = { ...watcher(), connections: 0, bytes: 0, open: new Set(), cutAt: undefined };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    wire.connections += 1;
    wire.open.add(near);
    near.on('data', (chunk) => (wire.cutAt?.test(chunk) ? near.destroy() : far.write(chunk)));
    far.on('data', (chunk) => (wire.bytes += chunk.length)).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.on('close', () => wire.changed(wire.open.delete(near), far.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(wire, { host: `127.0.0.1:${server.address().port}` });
}

/** Runs Dovecot for a test file, and gives each test a house with a mailbox of its own. */
export function mailboxes() {
  let dovecot;
  let users = 0;
  beforeAll(async () => {
    dovecot = await startDovecot();
  });
  afterAll(() => dovecot.stop());

  return async () => {
    const user = `ana${++users}`;
    const [wire, smtp] = [await startWire(dovecot.port), await startSmtp()];
    const account = {
      address: 'ana@home.test',
      user,
      password: 'secret',
      imap_server: wire.host,
      smtp_server: smtp.host,
    };
    // Dovecot takes no message that is dated in its own future.
    const house = await houseWith({ mail: account }, { now: '2025-01-06T07:00:00Z' });
    // The person's own mail app.
    const app = new ImapFlow({
      host: '127.0.0.1',
      port: dovecot.port,
      auth: { user, pass: 'secret' },
      logger: false,
      disableAutoIdle: true,
    });
    await app.connect();
    onTestFinished(() => app.close());
    return Object.assign(house, {
      wire,
      smtp,
      account,
      app,
      maildir: `${dovecot.folder}/mail/${user}`,
      async receive({ folder = 'INBOX', flags = [], hoursAgo = 1, ...mail }) {
        const raw = await new MailComposer({ from: 'rui@work.test', to: 'ana@home.test', text: 'Hello', ...mail })
          .compile()
          .build();
        if (folder !== 'INBOX') await app.mailboxCreate(folder);
        await app.append(folder, raw, flags, new Date(house.clock.now() - hoursAgo * HOUR));
      },
      /** The subjects in a folder, as the mail app sees them. */
      async subjects(folder) {
        const { exists } = await app.mailboxOpen(folder);
        return exists ? (await app.fetchAll('1:*', { envelope: true })).map(({ envelope }) => envelope.subject) : [];
      },
      async found(query, more) {
        const result = await house.call('gmail.search', { query, ...more });
        return typeof result === 'string' ? result : result.map(({ subject }) => subject);
      },
      idOf: async (query) => (await house.call('gmail.search', { query }))[0].id,
    });
  };
}
