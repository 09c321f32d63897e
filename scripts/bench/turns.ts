import { sumOf } from "../../src/base/batches.ts";
import { composeReport, textOfReport } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { type Cost, costOf, cpuSecondsFor, type Figure, repeated, times } from "./measuring.ts";
import { AGE, agedOffice, GAME, inCopy, viewsIn } from "./offices.ts";

async function costOfTurn(home: string): Promise<Cost> {
  const both = [await costOf(home, `turn run ${GAME}`), await costOf(home, `turn release ${GAME} --force`)];
  return {
    seconds: sumOf(both, ({ seconds }) => seconds),
    cpuSeconds: sumOf(both, ({ cpuSeconds }) => cpuSeconds),
    megabytes: Math.max(...both.map(({ megabytes }) => megabytes)),
  };
}

const inWords = ({ cpuSeconds, megabytes }: Cost): string =>
  `${cpuSeconds.toFixed(1)} CPU s, ${Math.round(megabytes)} MB`;

async function textReports(home: string): Promise<{ cpuSeconds: number; lines: number }> {
  return inOffice(home, async (office) => {
    const sent = await office.database.read((tx) => tx.submission.findMany({ select: { text: true } }));
    let cpuSeconds = 0;
    for await (const reports of viewsIn(office, AGE + 1)) {
      cpuSeconds += await cpuSecondsFor(() => reports.map(([, report]) => textOfReport(composeReport(report))));
    }
    return { cpuSeconds, lines: sumOf(sent, ({ text }) => text.split("\n").length) };
  });
}

export async function* turns(largest: number): AsyncGenerator<Figure> {
  const small = await inCopy(await agedOffice(100), costOfTurn);
  const tries = await repeated(3, async () =>
    inCopy(await agedOffice(1000), async (home) => ({ cost: await costOfTurn(home), text: await textReports(home) })),
  );
  const middle = tries.sort((a, b) => a.cost.cpuSeconds - b.cost.cpuSeconds)[1];
  if (!middle) return;
  const { cost, text } = middle;
  yield {
    work: `Run and release for 1,000 players, ${text.lines.toLocaleString("en")} order lines, the median of three`,
    figure: inWords(cost),
    baseline: `100 players: ${inWords(small)}`,
    target: "5 CPU s, 400 MB",
    holds: cost.cpuSeconds <= 5 && cost.megabytes <= 400,
  };
  yield {
    work: "Their text reports",
    figure: `${text.cpuSeconds.toFixed(1)} CPU s`,
    baseline: "The above",
    target: "1 s",
    holds: text.cpuSeconds <= 1,
  };
  if (largest <= 1000) return;
  const large = await inCopy(await agedOffice(largest), costOfTurn);
  const work = `Run and release for ${largest.toLocaleString("en")} players`;
  yield {
    work,
    figure: `${large.cpuSeconds.toFixed(0)} CPU s: ${times(large.cpuSeconds, cost.cpuSeconds)}`,
    baseline: `1,000 players: ${cost.cpuSeconds.toFixed(1)} CPU s`,
    target: "12 times",
    holds: large.cpuSeconds <= 12 * cost.cpuSeconds,
  };
  yield {
    work: "Its memory",
    figure: `${(large.megabytes / 1024).toFixed(1)} GB`,
    baseline: `1,000 players: ${Math.round(cost.megabytes)} MB`,
    target: "2 GB",
    holds: large.megabytes <= 2048,
  };
}
