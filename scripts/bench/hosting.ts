// What the office adds to a turn of a real Atlantis, which the environment variable ATLANTIS names.

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { findReport } from "../../src/office/turns/draft-reports.ts";
import { inOffice } from "../office.ts";
import { costOf, type Figure, inSeconds, times } from "./measuring.ts";

const [FACTIONS, TURNS, PASSWORD] = [1000, 2, "quartz-heron"];

/** Notes the CPU time of a run, and the size under gzip of the orders and all that the run wrote. */
const meter = (program: string, home: string): string => `#!/bin/sh
[ "$1" = run ] || exec '${program}' "$@"
'${program}' run || exit
times > '${home}/times'
cat game.out players.out orders.* report.* template.* 2>/dev/null | gzip | wc -c > '${home}/bytes'
`;

/** The factions are spread over the land, since a thousand in the nexus would each have a report of all the others. */
function aCrowdedWorld(program: string, folder: string): string {
  const run = (command: string): void => {
    execFileSync(program, [command], { cwd: folder, input: "2\n64\n64\n", maxBuffer: 2 ** 28 });
    for (const file of ["game", "players"]) renameSync(join(folder, `${file}.out`), join(folder, `${file}.in`));
  };
  mkdirSync(folder);
  for (const command of ["new", "run"]) run(command);
  const land = [
    ...readFileSync(join(folder, "report.1"), "utf8").matchAll(
      /^(?:plain|forest|mountain|swamp|jungle|desert) \((\d+),(\d+)\)/gm,
    ),
  ];
  for (let player = 1; player <= FACTIONS; player++) {
    const [, x, y] = land[player % land.length] ?? [];
    appendFileSync(
      join(folder, "players.in"),
      `Faction: new ${x} ${y} 1\nName: Faction ${player}\nEmail: player${player}@example.org\nPassword: ${PASSWORD}\n`,
    );
  }
  run("run");
  return folder;
}

function ordersOf(player: number, turn: number): string[] {
  const raised = [1, 2, 3, 4, 5].flatMap((unit) => [
    `form ${unit}`,
    `name unit "Band ${turn}${unit} of ${player}"`,
    "claim 100",
    "buy 1 peasant",
    "avoid 1",
    "@work",
    "end",
  ]);
  return [`name unit "Leader ${player}"`, "claim 20", "behind 1", "avoid 1", "study comb", ...raised];
}

async function writeMails(home: string, turn: number): Promise<string> {
  const folder = join(home, `mails-${turn}`);
  mkdirSync(folder);
  await inOffice(home, async (office) => {
    for (let player = 1; player <= FACTIONS; player++) {
      const orders = (await findReport(office, "bench", player, {})).report.cover.template
        .join("\n")
        .replace("your-password", PASSWORD)
        .replace(/^unit \d+$/m, (line) => [line, ...ordersOf(player, turn)].join("\n"));
      writeFileSync(join(folder, `${player}.eml`), `From: player${player}@example.org\nSubject: Orders\n\n${orders}\n`);
    }
  });
  return folder;
}

const bytesStored = (home: string): Promise<number> =>
  inOffice(home, async ({ database }) => {
    const [row] = await database.read(
      (tx) => tx.$queryRaw<{ bytes: bigint }[]>`
        SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    );
    return Number(row?.bytes);
  });

export async function* hosting(): AsyncGenerator<Figure> {
  if (!process.env.ATLANTIS) return console.error("The part for a hosted program is left out, as ATLANTIS names none.");
  const home = mkdtempSync(join(tmpdir(), "turnsheet-bench-"));
  const program = join(home, "program");
  await createOffice(home, { address: "gm@example.org" });
  writeFileSync(program, meter(resolve(process.env.ATLANTIS), home), { mode: 0o755 });
  const world = aCrowdedWorld(resolve(process.env.ATLANTIS), join(home, "world"));
  await inOffice(home, async (office) => {
    await createGame(office, "bench", { engine: "atlantis", option: [`program=${program}`], world, fees: "per-turn" });
    await startGame(office, "bench");
  });
  for (const step of ["run", "release"]) await costOf(home, `turn ${step} bench`);
  for (let turn = 1; turn <= TURNS; turn++) {
    const [mails, before] = [await writeMails(home, turn), await bytesStored(home)];
    const intake = await costOf(home, `mail import ${mails}`);
    const withMail = await bytesStored(home);
    const [run, release] = [await costOf(home, "turn run bench"), await costOf(home, "turn release bench")];
    if (turn < TURNS) continue;
    const spent = [...readFileSync(join(home, "times"), "utf8").matchAll(/(\d+)m([\d.]+)s/g)];
    const own = spent.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
    const [added, files] = [run.cpuSeconds + release.cpuSeconds, Number(readFileSync(join(home, "bytes"), "utf8"))];
    const [stored, megabytes] = [
      await bytesStored(home),
      (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`,
    ];
    yield {
      work: "The office's own CPU time to run and release a turn of Atlantis, with 1,000 factions",
      figure: `${inSeconds(added)}, ${times(added, own)}; ${Math.round(run.megabytes)} MB`,
      baseline: `The program: ${inSeconds(own)}`,
      target: "1 times",
      holds: added <= own,
    };
    yield {
      work: "What that adds to the database",
      figure: `${megabytes(stored - withMail)}, ${times(stored - withMail, files)}`,
      baseline: `Its files under gzip: ${megabytes(files)}`,
      target: "2 times",
      holds: stored - withMail <= 2 * files,
    };
    yield {
      work: "Its 1,000 mails to receipts, without the program's checks",
      figure: `${inSeconds(intake.cpuSeconds)}; ${megabytes(withMail - before)} stored`,
      baseline: "",
      target: "",
      holds: true,
    };
  }
  rmSync(home, { recursive: true });
}
