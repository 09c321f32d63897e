import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ACCOUNT, imapServerAt } from "./imap.ts";

interface Tls {
  certFile: string;
  keyFile: string;
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

const configuration = (folder: string, port: number, tls?: Tls): string => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
${tls ? `ssl = required\nssl_cert = <${tls.certFile}\nssl_key = <${tls.keyFile}` : "ssl = no"}
disable_plaintext_auth = no
auth_failure_delay = 0
mail_location = maildir:${folder}/mail/Maildir
namespace inbox {
  inbox = yes
  mailbox Spam {
    auto = create
    special_use = \\Junk
  }
  mailbox Kept {
    auto = create
    special_use = \\Archive
  }
}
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
    port = ${tls ? 0 : port}
  }
  inet_listener imaps {
    port = ${tls ? port : 0}
  }
}
service anvil {
  chroot =
}
`;

/** Debian's Dovecot, from a temporary folder on a loopback port. Throws if it cannot start. */
export async function startDovecot({ tls }: { tls?: Tls } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dovecot-"));
  const maildir = join(folder, "mail", "Maildir");
  const port = await freePort();
  for (const box of ["", ".Spam", ".Kept"])
    for (const part of ["cur", "new", "tmp"]) mkdirSync(join(maildir, box, part), { recursive: true });
  chmodSync(folder, 0o755);
  execFileSync("chown", ["-R", "nobody:nogroup", join(folder, "mail")]);
  writeFileSync(join(folder, "log"), "");
  writeFileSync(join(folder, "dovecot.conf"), configuration(folder, port, tls));

  async function launch() {
    const dovecot = spawn("/usr/sbin/dovecot", ["-F", "-c", join(folder, "dovecot.conf")], {
      stdio: ["ignore", "inherit", "inherit"],
    });
    await once(dovecot, "spawn");
    const exited = once(dovecot, "exit");
    const end = () => dovecot.kill() && exited;
    const answers = (): Promise<boolean> => {
      const socket = connect(port, "127.0.0.1");
      return once(socket, "connect")
        .then(
          () => true,
          () => false,
        )
        .finally(() => socket.destroy());
    };
    for (let tries = 0; !(await answers()); tries++) {
      await setTimeout(50);
      if (tries < 400) continue;
      await end();
      throw new Error(`Dovecot did not start.\n${readFileSync(join(folder, "log"), "utf8")}`);
    }
    return end;
  }

  let end = await launch();
  let files = 0;
  return {
    ...imapServerAt(port, async () => {
      await end();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }),
    /** Straight into the Maildir, so that mail arrives while the server is down too. */
    drop(raw: string | Uint8Array, box = "") {
      const name = `${Math.floor(Date.now() / 1000)}.${String(++files).padStart(6, "0")}.test`;
      writeFileSync(join(maildir, box, "tmp", name), raw, { mode: 0o644 });
      renameSync(join(maildir, box, "tmp", name), join(maildir, box, "new", name));
    },
    /** With `renumber` it forgets its UIDs, and so comes back with another UIDVALIDITY. */
    async restart({ renumber = false } = {}) {
      await end();
      if (renumber) {
        for (const name of readdirSync(maildir)) if (name.startsWith("dovecot")) rmSync(join(maildir, name));
        // UIDVALIDITY is the time in seconds.
        await setTimeout(3000);
      }
      end = await launch();
    },
  };
}
