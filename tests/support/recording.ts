import { hash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import PostalMime from "postal-mime";
import { commandIn } from "./command.ts";
import { aFolder, aMail, NO_BROWSER } from "./office.ts";

/** What is random in each office: invented passwords, salts, seals and codes. */
const RANDOM = /\b[a-z]+(-[a-z]+){3}\b|\b[0-9a-f]{32,64}\b|TS-[0-9a-f]{12}|(?<=before-restore-)\d+/g;

/** Gives commands to an office in this process, and keeps all that they print and all the mail that goes. */
export function aRecorder(home) {
  const [files, record, given] = [aFolder(), {}, new Set()];
  let now = "2027-03-01T12:00:00Z";
  const keep = (name, value) => {
    const json = JSON.stringify(value).replaceAll(home, "HOME").replaceAll(files, "FILES").replace(RANDOM, "RANDOM");
    record[`${Object.keys(record).length} ${name.replaceAll(files, "FILES")}`] = JSON.parse(json);
  };

  async function command(line, env = NO_BROWSER) {
    const words = line
      .replaceAll("FILES", files)
      .match(/"[^"]*"|\S+/g)
      .map((word) => word.replaceAll('"', ""));
    const { json } = await commandIn(home, words, { ...env, TURNSHEET_NOW: now });
    given.add(words[0]).add(words.slice(0, 2).join(" "));
    keep(line, json);
    return json;
  }

  const file = (name, text) => {
    writeFileSync(join(files, name), text);
    return `FILES/${name}`;
  };
  return {
    record,
    given,
    command,
    file,
    setClock(time) {
      now = time;
    },
    async commands(lines) {
      for (const line of lines.trim().split(/\s*\n\s*/)) await command(line);
    },
    mail: (from, body) =>
      command(
        `mail import ${file("mail.eml", aMail(body, { From: from, "Message-ID": `<${Object.keys(record).length}@example.org>` }))}`,
      ),
    item: async (kind) => (await command(`queue --kind ${kind}`)).items[0].id,
    async send() {
      await command("mail send");
      for (const name of readdirSync(join(home, "outbox")).sort()) {
        const { to, subject, text, html, attachments } = await PostalMime.parse(
          readFileSync(join(home, "outbox", name)),
        );
        const enclosed = attachments.map(({ filename, mimeType, content }) => ({
          filename,
          content: mimeType === "image/png" ? hash("sha1", Buffer.from(content)).slice(0, 8) : undefined,
        }));
        keep(name, { to, subject, text, html, enclosed });
        rmSync(join(home, "outbox", name));
      }
    },
  };
}
