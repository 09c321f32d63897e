import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { writing } from "../../src/office/home/office.ts";
import { announce } from "../../src/office/outbox/notifications.ts";
import { raiseAll } from "../../src/office/queue/items.ts";
import { BIN } from "../command.ts";
import { inOffice } from "../office.ts";
import { type Figure, inSeconds, median, repeated, secondsFor, times } from "./measuring.ts";
import { agedOffice, GAME, inCopy } from "./offices.ts";

/** Reading a file of certificates takes Node longer than starting does, and would flatter the ratios. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: "" };

const typical = async (args: readonly string[], runs: number): Promise<number> =>
  median(
    await repeated(runs, () => secondsFor(() => execFileSync(process.execPath, args, { env, maxBuffer: 2 ** 26 }))),
  );

const raiseProblems = (home: string, items: number): Promise<void> =>
  inOffice(home, (office) =>
    writing(office, async (desk) => {
      const sent = await desk.tx.submission.findMany({ take: items });
      const problems = [{ line: 3, code: "unknown-order", message: "MOEV: did you mean MOVE?" }];
      await raiseAll(
        desk,
        Array.from({ length: items }, (_, index) => {
          const { id: submissionId = 0, positionId: id = 0, turn = 0 } = sent[index % sent.length] ?? {};
          return {
            kind: "orders" as const,
            cause: `bench/${index}`,
            seat: { id, gameId: 1 },
            data: { submissionId, turn, problems, flags: [], named: [] },
          };
        }),
      );
    }),
  );

/** With a mail waiting for each player, and problems in the orders of one in ten. */
const lookingIn = async (players: number): Promise<{ status: number; queue: number }> =>
  inCopy(await agedOffice({ players, start: "homeworld" }), async (home) => {
    await inOffice(home, (office) => announce(office, GAME, undefined, "The office is shut on Monday."));
    await raiseProblems(home, players / 10);
    return {
      status: await typical([BIN, "--home", home, "status"], 5),
      queue: await typical([BIN, "--home", home, "queue"], 5),
    };
  });

export async function* commands(largest: number): AsyncGenerator<Figure> {
  const [bare, help] = [await typical(["-e", "0"], 21), await typical([BIN, "--help"], 21)];
  yield {
    work: "`--help`",
    figure: `${inSeconds(help)}: ${times(help, bare)}`,
    baseline: `\`node -e 0\`: ${inSeconds(bare)}`,
    target: "2 times",
    holds: help <= 2 * bare,
  };
  const [small, large] = [await lookingIn(100), await lookingIn(largest)];
  for (const command of ["status", "queue"] as const)
    yield {
      work: `\`${command}\` with ${largest.toLocaleString("en")} players`,
      figure: inSeconds(large[command]),
      baseline: `With 100: ${inSeconds(small[command])}`,
      target: "1 s",
      holds: large[command] <= 1,
    };
}

/** From each of 100 presses of `j` to the screen that shows the next item, on a terminal made by `script`. */
const keystrokes = async (items: number): Promise<number[]> =>
  inCopy(await agedOffice({ players: 100, start: "homeworld" }), async (home) => {
    await raiseProblems(home, items);
    const screen = spawn(
      "script",
      ["-qefc", `stty cols 80 rows 24; "${process.execPath}" "${BIN}" --home "${home}" review`, "/dev/null"],
      { stdio: ["pipe", "pipe", "inherit"] },
    );
    const closed = once(screen, "close");
    const shows = async (item: number): Promise<void> => {
      for await (const [chunk] of on(screen.stdout, "data", { close: ["end"] }))
        if (String(chunk).includes(`Review: ${item} of`)) return;
      throw new Error("The review screen closed");
    };
    await shows(1);
    const seconds = await repeated(100, async (index) => {
      await setTimeout(100);
      return secondsFor(() => screen.stdin.write("j") && shows(index + 2));
    });
    screen.stdin.write("q");
    await closed;
    return seconds.sort((a, b) => a - b);
  });

export async function* review(): AsyncGenerator<Figure> {
  const inWords = (seconds: number[]): string =>
    `${inSeconds(median(seconds))}; 95 in 100 within ${inSeconds(seconds[94] ?? 0)}`;
  const [few, many] = [await keystrokes(101), await keystrokes(5000)];
  yield {
    work: "A key in `review`, with 5,000 items",
    figure: inWords(many),
    baseline: `With 101: ${inWords(few)}`,
    target: "100 ms",
    holds: (many[94] ?? 1) <= 0.1,
  };
}
