import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { ACCOUNT, imapServerAt } from "../../scripts/servers/imap.ts";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const configuration = (folder, port) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
mail_location = maildir:${folder}/mail/Maildir
passdb {
  driver = static
  args = password=${ACCOUNT.pass}
}
userdb {
  driver = static
  args = uid=nobody gid=nogroup home=${folder}/mail
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
service anvil {
  chroot =
}
`;

/** Debian's Dovecot, from a temporary folder on a loopback port. Throws if it cannot start. */
export async function startDovecot() {
  const folder = mkdtempSync(join(tmpdir(), "dovecot-"));
  const port = await freePort();
  mkdirSync(join(folder, "mail"));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, "mail"), 0o777);
  writeFileSync(join(folder, "log"), "");
  writeFileSync(join(folder, "dovecot.conf"), configuration(folder, port));

  const dovecot = spawn("/usr/sbin/dovecot", ["-F", "-c", join(folder, "dovecot.conf")], {
    stdio: ["ignore", "inherit", "inherit"],
  });
  await once(dovecot, "spawn");
  const exited = once(dovecot, "exit");
  const stop = async () => {
    dovecot.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const greeting = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "data").finally(() => socket.destroy());
  };
  await vi.waitFor(greeting, { timeout: 20_000 }).catch(async () => {
    const log = readFileSync(join(folder, "log"), "utf8");
    await stop();
    throw new Error(`Dovecot did not start.\n${log}`);
  });
  return imapServerAt(port, stop);
}
