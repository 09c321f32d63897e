// Plays a few turns through the real command and real mail servers, and leaves an office to look at.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import type { WholeReport } from "../../src/engines/coreward/reports/document.ts";
import { StarChart } from "../../src/engines/coreward/rules/empire/star-chart.ts";
import { turnsheet } from "../command.ts";
import { type ImapServer, startImap } from "../servers/imap.ts";
import { type SmtpServer, startSmtp } from "../servers/smtp.ts";
import { ANSWER, CAST, GAME, type Member, mailFrom, SPECIAL_ACTION, TURNS } from "./cast.ts";

const folder = resolve(process.argv[2] ?? "demo");
const home = join(folder, "office");
const reports = join(folder, "reports");

async function quietly(...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await turnsheet(home, args);
  if (status !== 0) throw new Error(`"turnsheet ${args.join(" ")}" failed: ${stderr || stdout}`);
  return stdout;
}

async function aloud(...args: string[]): Promise<void> {
  console.log(`\n$ turnsheet ${args.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}`);
  const lines = (await quietly(...args)).split("\n").filter((line) => line !== "" && !line.startsWith("Next:"));
  console.log(lines.map((line) => `  ${line}`).join("\n"));
}

async function latestReport({ player }: Pick<Member, "player">): Promise<WholeReport> {
  const published = JSON.parse(await quietly("report", GAME, `${player}`, "--format", "json"));
  return { ...published, systems: StarChart.of(published.systems) };
}

/** Each computer player reads its report and mails its orders; `retouch` adds the human element. */
async function mailOrders(imap: ImapServer, retouch: (player: number, lines: string[]) => string[]): Promise<void> {
  const views = await Promise.all(CAST.map(async (member) => ({ member, report: await latestReport(member) })));
  for (const { member, report } of views) {
    const orders = retouch(member.player, computerOrders(report, strategyFor(member.player)));
    const block = [`ORDERS ${GAME} ${member.player} ${member.password}`, `TURN ${report.turn + 1}`, ...orders, "END"];
    await imap.deliver(mailFrom(member, "My orders", block));
  }
}

/** Computer players seldom fight so early, so the moderator brings two frigates together. The answer is the raider's orders. */
async function stageRaid(): Promise<string[]> {
  const { home, ships } = await latestReport({ player: 1 });
  // There is no fighting at the home port.
  const hex = ships[0]?.reachable.find((near) => near !== home);
  await quietly("edit", GAME, `give frigate at ${hex} to player 2`, "--reason", "A raid", "--tell");
  await quietly("edit", GAME, `give frigate at ${hex} to player 1`, "--reason", "A guard");
  const raider = (await latestReport({ player: 2 })).ships.at(-1);
  return [`SHIP ${raider?.number}`, "STANCE ATTACK", "RETREAT NEVER"];
}

async function answerSpecialActions(): Promise<void> {
  const { items }: { items: { id: number; kind: string }[] } = JSON.parse(await quietly("queue", "--json"));
  for (const { id } of items.filter(({ kind }) => kind === "special-action"))
    await aloud("queue", "resolve", `${id}`, "answer", "--text", ANSWER);
}

async function play(imap: ImapServer, smtp: SmtpServer): Promise<void> {
  await aloud("init", "--address", "moderator@example.org", "--imap", imap.url, "--smtp", smtp.url);
  await aloud("game", "new", GAME, "--seed", "demo");
  for (const { name, email, password } of CAST)
    await aloud("player", "add", GAME, "--name", name, "--email", email, "--password", password);
  await aloud("game", "start", GAME);
  await aloud("mail", "send");

  for (let turn = 1; turn <= TURNS; turn++) {
    console.log(`\n== Turn ${turn}: the players mail their orders ==`);
    const raid = turn === TURNS && (await stageRaid());
    await mailOrders(imap, (player, lines) => {
      if (raid && player === 2) return raid;
      return raid && player === 1 ? ["SHIP 1", "LAND", ...SPECIAL_ACTION] : lines;
    });
    await aloud("mail", "poll");
    if (turn === TURNS) await answerSpecialActions();
    await aloud("turn", "run", GAME);
    await aloud("turn", "release", GAME);
    await aloud("mail", "send");
  }

  console.log(`\n== Turn ${TURNS + 1}: this time they make mistakes ==`);
  await mailOrders(imap, (player, lines) => {
    if (player === 1) return lines.map((line, index) => (index === 1 ? `${line[1]}${line[0]}${line.slice(2)}` : line));
    return player === 2
      ? [
          ...lines,
          "SPECIAL",
          "We paint the hull black and pose as a hospital ship. Does anyone believe it?",
          "END SPECIAL",
        ]
      : lines;
  });
  for (const member of CAST.slice(-1))
    await imap.deliver(
      mailFrom(member, "A question", ["Is there anything at the centre of the galaxy, or is that just a story?"]),
    );
  await aloud("mail", "poll");
  await aloud("mail", "send");
  await aloud("queue");
}

/** Saves the PDFs that the players received. */
function savePdfs({ received }: SmtpServer): string[] {
  mkdirSync(reports);
  return received
    .flatMap(({ attachments }) => attachments)
    .flatMap(({ filename, content }) => {
      if (!filename?.endsWith(".pdf") || filename === "rulebook.pdf" || typeof content === "string") return [];
      writeFileSync(join(reports, filename), new Uint8Array(content));
      return join(reports, filename);
    });
}

async function finish(pdfs: string[]): Promise<void> {
  const best = join(reports, `${GAME}-player-1-turn-${TURNS}.pdf`);
  const happened = (await latestReport({ player: 1 })).events.map(({ type }) => type);
  if (!happened.includes("hit") || !happened.includes("expedition-day") || !pdfs.includes(best))
    throw new Error("The demo's last report lacks its battle, its expedition or its PDF.");

  // The servers end with the demo, so the office carries on with its inbox and outbox folders.
  const settings = join(home, "turnsheet.toml");
  writeFileSync(settings, readFileSync(settings, "utf8").replace(/^(imap|smtp) =/gm, "# $&"));
  console.log(`
The players received ${pdfs.length} reports. Their PDFs are in ${reports}
Start with this one, which has a battle and an expedition:

  ${best}

Some of the next turn's mail is waiting for you in the queue:

  npx turnsheet --home "${home}" review

To play as ${CAST[0]?.name}, start the players' site:

  npx turnsheet --home "${home}" serve --web 8080

Then open the desk at http://localhost:8080/play/${GAME}/1 with the password ${CAST[0]?.password}
`);
}

for (const made of [home, reports]) if (existsSync(made)) rmSync(made, { recursive: true });
const [imap, smtp] = await Promise.all([startImap(), startSmtp()]);
try {
  console.log(`IMAP and SMTP servers are listening at ${imap.url} and ${smtp.url}.`);
  await play(imap, smtp);
  await finish(savePdfs(smtp));
} catch (error) {
  console.error(`\nThe demo stopped. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  await Promise.all([imap.stop(), smtp.stop()]);
}
