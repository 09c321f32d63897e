import { execFileSync } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { Printer } from "../../src/press/printer.ts";
import { readPdf } from "../support/pdf.ts";

const printer = new Printer({ browser: process.env.TURNSHEET_BROWSER, tagged_pdf: false });
afterAll(() => printer.close());

/** The browser's processes that descend from this test's. */
function browserProcesses(
  root = process.pid,
  listing = execFileSync("ps", ["-Awwo", "pid=,ppid=,args="], { encoding: "utf8" }),
) {
  return [...listing.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)]
    .filter(([, , parent]) => Number(parent) === root)
    .flatMap(([, pid, , command]) => [{ pid: Number(pid), command }, ...browserProcesses(Number(pid), listing)]);
}
const running = (flag) => browserProcesses().filter(({ command }) => command.includes(flag));

const saying = (side, words) => `<style>p::${side} { content: "${words} " }</style>`;
const textOf = async (html) => (await readPdf(await printer.print(html))).text.trim();

test("each document has its own style sheets and none of the last one's, whichever of them it repeats", async () => {
  const [shared, mine, yours] = [saying("before", "shared"), saying("after", "mine"), saying("after", "yours")];
  const documents = [
    [shared + mine, "shared text mine"],
    [shared + yours, "shared text yours"],
    [`<title>Moved down</title>${shared}${yours}`, "shared text yours"],
    [shared, "shared text"],
    [mine + shared, "shared text mine"],
    [`stray ${mine}${shared}`, "stray shared text mine"],
    [`<!-- ${yours} -->${shared}`, "shared text"],
    [yours + shared, "shared text yours"],
    [saying("after", "a < b"), "text a < b"],
    ["", "text"],
    [shared + mine, "shared text mine"],
  ];
  for (const [head, text] of documents) expect(await textOf(`${head}<body><p>text </p>`), head).toBe(text);
});

test("documents asked for at once each come back as themselves, even if the printer is closed meanwhile", async () => {
  const players = Array.from({ length: 12 }, (_, at) => `player${at}`);
  const texts = Promise.all(players.map((player) => textOf(`${saying("before", player)}<body><p>${player}</p>`)));
  await printer.close();
  expect(await texts).toEqual(players.map((player) => `${player} ${player}`));
});

test("closing ends the browser, although a print is asked for while it waits", async () => {
  await printer.close();
  const before = running("--remote-debugging-pipe");
  const texts = printer.print("<p>first").then(() => textOf("<p>second"));
  await printer.close();
  expect([await texts, running("--remote-debugging-pipe")]).toEqual(["second", before]);
});

test("tabs that are killed while idle are replaced at once", async () => {
  await printer.close();
  const others = running("--type=renderer").map(({ pid }) => pid);
  const both = () => Promise.all([textOf("<p>one"), textOf("<p>two")]);
  await both();
  const renderers = running("--type=renderer").filter(({ pid }) => !others.includes(pid));
  expect(renderers).not.toEqual([]);
  for (const { pid } of renderers) process.kill(pid, "SIGKILL");
  expect(await both()).toEqual(["one", "two"]);
}, 45_000);
