import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { startImap } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { aCorewardOffice, ordersMail } from "../support/office.ts";
import { eventually, startService } from "../support/service.ts";

const NO_BROWSER = { TURNSHEET_BROWSER: "/no/browser" };

async function withServers({ extensions, linked = false } = {}) {
  const imap = await startImap(extensions);
  const smtp = await startSmtp({ onMail: linked ? (raw) => imap.deliver(raw) : undefined });
  onTestFinished(() => Promise.all([imap.stop(), smtp.stop()]));
  return { imap, smtp, desk: await aCorewardOffice({ players: 1, imap: imap.url, smtp: smtp.url }) };
}

test.each([
  ["IDLE", ["IDLE"]],
  ["polling", []],
])(
  "serve answers orders as they arrive by %s, sends what other commands post, logs no secret and stops cleanly",
  async (_how, extensions) => {
    const { imap, smtp, desk } = await withServers({ extensions });
    const service = startService(desk.home, NO_BROWSER);
    const subjects = () => smtp.received.map(({ subject }) => subject).join("\n");
    await eventually(() => expect(service.log).toContain(`"idle":${extensions.length > 0}`));
    await eventually(() => expect(subjects()).toContain("set-up report"));

    await imap.deliver(ordersMail(1, "SHIP 1 / LAND", { Subject: "quartz-heron" }));
    // Sooner than the poll that backs IDLE up.
    await eventually(() => expect(subjects()).toContain("turn 1: orders received"), 40_000);
    await desk.play();
    writeFileSync(join(desk.home, "inbox", "orders.eml"), ordersMail(1, "TURN 2 / SHIP 1 / SURVEY"));
    await eventually(() => expect(subjects()).toMatch(/turn 1 report[\s\S]*turn 2: orders received/));

    expect(await service.stop("SIGTERM")).toBe(0);
    expect(service.log).not.toMatch(/quartz|mailbox-key/);
    expect(JSON.parse(service.log.trim().split("\n").at(-1))).toMatchObject({ level: "info", msg: "stopped" });
  },
);

test("serve --once sends what is due even when the mailbox is down, and says so", async () => {
  const { imap, smtp, desk } = await withServers();
  await imap.stop();
  const { status, stdout } = await turnsheet(desk.home, ["serve", "--once", "--json"], NO_BROWSER);
  expect([status, JSON.parse(stdout).error.code, smtp.received.length]).toEqual([1, "server-unavailable", 2]);
});

test("doctor passes a working office, whose test mail is then never answered", async () => {
  const { desk } = await withServers({ linked: true });
  const { status, stdout } = await turnsheet(desk.home, ["doctor", "--json"]);
  expect([status, JSON.parse(stdout).checks.filter((check) => check.status !== "ok")]).toEqual([0, []]);
  expect(JSON.parse((await turnsheet(desk.home, ["mail", "poll", "--json"])).stdout).messages).toMatchObject([
    { outcome: "automatic" },
  ]);
});

test("doctor says how to put each fault right", async () => {
  const { desk } = await withServers();
  const lost = await turnsheet(desk.home, ["doctor", "--wait", "0"], NO_BROWSER);
  expect(lost.status).toBe(1);
  expect(lost.stdout).toMatch(/FAILED +browser .*Install Chrome/);
  expect(lost.stdout).toMatch(/FAILED +round trip .*address of the IMAP mailbox/);
  const refused = await turnsheet(desk.home, ["doctor"], { ...NO_BROWSER, TURNSHEET_SMTP_PASSWORD: "wrong" });
  expect(refused.stdout).toMatch(/ok +imap[\s\S]*FAILED +smtp .*TURNSHEET_SMTP_PASSWORD[\s\S]*skipped +round trip/);
});
