import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a system program on a free loopback port, with the arguments that `prepare` gives for a scratch folder. */
async function daemon(program, prepare) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), `${program}-`)), await freePort()];
  chmodSync(folder, 0o755);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, prepare(folder, port), { env, stdio: ['ignore', 'ignore', 'inherit'] });
  await once(child, 'spawn');
  const answers = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  };
  await vi.waitFor(answers, { timeout: 60_000 });
  async function stop() {
    if (child.kill()) await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { folder, port, stop };
}

/** Dovecot 2.3. Any user's password is "secret", and their Maildir is mail/USER. */
export const startDovecot = () =>
  daemon('dovecot', (folder, port) => {
    const { uid, gid, username } = userInfo();
    const owner = uid === 0 ? 'uid=65534 gid=65534' : `uid=${uid} gid=${gid}`;
    const unprivileged = `
      default_internal_user = ${username}
      default_internal_group = ${gid}
      default_login_user = ${username}
      service anvil {\n chroot =\n }`;
    mkdirSync(join(folder, 'mail'));
    chmodSync(join(folder, 'mail'), 0o777);
    writeFileSync(
      join(folder, 'dovecot.conf'),
      `${uid === 0 ? '' : unprivileged}
      base_dir = ${folder}/run
      state_dir = ${folder}/state
      log_path = ${folder}/log
      protocols = imap
      listen = 127.0.0.1
      ssl = no
      auth_failure_delay = 0
      mail_fsync = never
      mailbox_idle_check_interval = 1s
      mail_location = maildir:${folder}/mail/%n
      passdb {\n driver = static\n args = password=secret\n }
      userdb {\n driver = static\n args = ${owner} home=${folder}/mail/%n\n }
      service imap-login {
        chroot =
        inet_listener imap {\n port = ${port}\n }
        inet_listener imaps {\n port = 0\n }
      }\n`,
    );
    return ['-F', '-c', join(folder, 'dovecot.conf')];
  });

/** Ana's password is "secret". */
export const startRadicale = () =>
  daemon('radicale', (folder, port) => {
    writeFileSync(join(folder, 'users'), 'ana:secret\n');
    writeFileSync(
      join(folder, 'config'),
      [
        `[server]\nhosts = 127.0.0.1:${port}`,
        `[auth]\ntype = htpasswd\nhtpasswd_filename = ${folder}/users\nhtpasswd_encryption = plain\ndelay = 0`,
        `[storage]\nfilesystem_folder = ${folder}/collections`,
        '[logging]\nlevel = error\n',
      ].join('\n'),
    );
    return ['--config', join(folder, 'config')];
  });
