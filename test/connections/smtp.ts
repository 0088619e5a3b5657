import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

const refusal = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/** A loopback SMTP server. `next` is what befalls the next mail: 'busy', or 'drop' once it has been taken. */
export async function startSmtp(accepts = ({ password }) => password === 'secret') {
  const smtp = { mails: [], next: undefined, onMail: async () => {} };
  const sockets = new Set();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    authMethods: ['PLAIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    onAuth: (auth, _session, done) => (accepts(auth) ? done(null, { user: auth.username }) : done(refusal(535, 'No'))),
    onRcptTo({ address }, _session, done) {
      if (smtp.next !== 'busy') return done(address.startsWith('nobody@') ? refusal(550, 'No such user') : null);
      smtp.next = undefined;
      done(refusal(451, 'Slow down'));
    },
    async onData(stream, { envelope }, done) {
      const raw = await buffer(stream);
      smtp.mails.push({ ...(await PostalMime.parse(raw)), recipients: envelope.rcptTo.map(({ address }) => address) });
      await smtp.onMail(raw);
      if (smtp.next !== 'drop') return done();
      smtp.next = undefined;
      for (const socket of sockets) socket.destroy();
    },
  });
  server.on('error', () => {});
  server.server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return Object.assign(smtp, { host: `127.0.0.1:${server.server.address().port}` });
}
