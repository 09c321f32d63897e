import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { sumOf } from "../../src/base/batches.ts";
import type { Start } from "../../src/engines/coreward/rules/house.ts";
import { DATABASE_FILE } from "../../src/office/home/office.ts";
import { type Cost, costOf, type Figure, figureOf, median, PAIRS, repeated, times } from "./measuring.ts";
import { AGE, agedOffice, GAME, inCopy, inDatabase } from "./offices.ts";
import { firstRelease, type Release, TODAY } from "./releases.ts";

export async function costOfTurn(home: string, release = TODAY): Promise<Cost> {
  const both = [
    await costOf(home, `turn run ${GAME}`, {}, release),
    await costOf(home, `turn release ${GAME} --force`, {}, release),
  ];
  return {
    seconds: sumOf(both, ({ seconds }) => seconds),
    cpuSeconds: sumOf(both, ({ cpuSeconds }) => cpuSeconds),
    megabytes: Math.max(...both.map(({ megabytes }) => megabytes)),
  };
}

const inWords = ({ cpuSeconds, megabytes }: Omit<Cost, "seconds">): string =>
  `${cpuSeconds.toFixed(1)} CPU s, ${figureOf(megabytes)} MB`;

/**
 * By each release's own source, in a new process that is set up as its command is. `reading` is getting the reports
 * from the database, whole, and `rendering` turning them into text. Both have their libraries loaded beforehand.
 */
function cpuOfTextReports(home: string, release: Release): { reading: number; rendering: number } {
  const own =
    release === TODAY
      ? `import "handlebars";
        import { composeReport, textOfReport as text } from "./scripts/coreward.ts";
        const whole = (view) => view.systems.all() && composeReport(view);`
      : 'import { reportText as text } from "./src/reports/text.ts"; const whole = (report) => report;';
  const contents = `${own}
    import { cpuSecondsFor } from "./scripts/bench/measuring.ts";
    import { viewsIn } from "./scripts/bench/offices.ts";
    import { inOffice } from "./scripts/office.ts";
    import { tuneEngine } from "./src/cli/tuning.ts";
    async function costOf(office) {
      let rendering = 0;
      const all = await cpuSecondsFor(async () => {
        for await (const views of viewsIn(office, ${AGE + 1})) {
          const reports = views.map(([, view]) => whole(view));
          // Twice moves what was read out of the young generation, which is a cost of reading.
          for (const _ of [1, 2]) gc({ type: "minor" });
          rendering += await cpuSecondsFor(() => reports.map((report) => text(report)));
        }
      });
      return { reading: all - rendering, rendering };
    }
    tuneEngine();
    console.log(JSON.stringify(await inOffice(process.argv[2], costOf)));`;
  // Bundled as the command is, and as deep, so that it finds the templates.
  const outfile = join(release.root, "dist/cli/text-reports.mjs");
  buildSync({
    stdin: { contents, resolveDir: release.root },
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  try {
    return JSON.parse(execFileSync(process.execPath, ["--expose-gc", outfile, home], { encoding: "utf8" }));
  } finally {
    rmSync(outfile);
  }
}

export const ordersIn = (home: string) =>
  inDatabase(home, (database) =>
    database
      .prepare<[], { player: number; text: string }>(
        `SELECT positionId AS player, text FROM Submission WHERE turn = ${AGE + 1}`,
      )
      .all(),
  );

/** A quarter and 0.4 of the time of 0.1.0 for its game, and a quarter more for all that Coreward has besides. */
const SHARES: Record<Start, number> = { homeworld: 0.25 * 1.25, starship: 0.4 * 1.25 };

/** The two releases take turns, so that both meet the same load on the machine. */
async function* againstFirstRelease(start: Start): AsyncGenerator<Figure> {
  const plan = { players: 1000, start };
  const costsBy = async (release: Release) =>
    inCopy(await agedOffice(plan, release), async (home) => ({
      ...(await costOfTurn(home, release)),
      ...cpuOfTextReports(home, release),
    }));
  const tries = await repeated(PAIRS, async () => ({
    now: await costsBy(TODAY),
    before: await costsBy(firstRelease()),
  }));
  const [now, old] = (["now", "before"] as const).map((which) => {
    const middle = (field: "cpuSeconds" | "megabytes" | "reading" | "rendering") =>
      median(tries.map((pair) => pair[which][field]));
    return {
      cpuSeconds: middle("cpuSeconds"),
      megabytes: middle("megabytes"),
      reading: middle("reading"),
      rendering: middle("rendering"),
    };
  });
  if (!now || !old) return;
  const lines = sumOf(ordersIn(await agedOffice(plan)), ({ text }) => text.split("\n").length);
  yield {
    work: `Run and release, 1,000 \`${start}\` players at turn ${AGE + 1}, ${figureOf(lines)} order lines`,
    figure: `${inWords(now)}: ${times(now.cpuSeconds, old.cpuSeconds)}`,
    baseline: `0.1.0: ${inWords(old)}`,
    target: `${SHARES[start]} times, 300 MB`,
    holds: now.cpuSeconds <= SHARES[start] * old.cpuSeconds && now.megabytes <= 300,
  };
  yield {
    work: "Their text reports",
    figure: `${now.rendering.toFixed(1)} CPU s: ${times(now.rendering, old.rendering)}, after ${now.reading.toFixed(1)} to read them whole`,
    baseline: `0.1.0: ${old.rendering.toFixed(1)} CPU s, after ${old.reading.toFixed(1)}`,
    target: "0.4 times",
    holds: now.rendering <= 0.4 * old.rendering,
  };
}

export const homeworlds = () => againstFirstRelease("homeworld");
export const starships = () => againstFirstRelease("starship");

export async function* largeGame(players: number): AsyncGenerator<Figure> {
  const costOfOne = async (size: number) => inCopy(await agedOffice({ players: size, start: "homeworld" }), costOfTurn);
  const [before, large, after] = [await costOfOne(1000), await costOfOne(players), await costOfOne(1000)];
  const small = (before.cpuSeconds + after.cpuSeconds) / 2;
  yield {
    work: `Run and release, ${figureOf(players)} \`homeworld\` players`,
    figure: `${inWords(large)}: ${times(large.cpuSeconds, small)}`,
    baseline: `1,000 players, before and after: ${small.toFixed(1)} CPU s`,
    target: "12 times, 2,048 MB",
    holds: large.cpuSeconds <= 12 * small && large.megabytes <= 2048,
  };
}

export const megabytesIn = (home: string): number => statSync(join(home, DATABASE_FILE)).size / 2 ** 20;
