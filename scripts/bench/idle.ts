import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { BIN } from "../command.ts";
import { inOffice } from "../office.ts";
import type { Figure } from "./measuring.ts";

const [GAMES, SETTLING_SECONDS, SECONDS] = [50, 20, 120];

/** Linux counts it in hundredths of a second. */
function cpuSecondsOf(pid = 0): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

export async function* idle(): AsyncGenerator<Figure> {
  const home = mkdtempSync(join(tmpdir(), "turnsheet-bench-"));
  await createOffice(home, { address: "gm@example.org" });
  await inOffice(home, async (office) => {
    for (let game = 1; game <= GAMES; game++) {
      await createGame(
        office,
        `game-${game}`,
        game % 5 ? { first: "2099-01-04T18:00", every: "1w", zone: "UTC" } : { pace: "rolling" },
      );
      await addPlayers(office, `game-${game}`, [{ name: "One" }, { name: "Two" }]);
      await startGame(office, `game-${game}`);
    }
  });
  const service = spawn(process.execPath, [BIN, "--home", home, "serve"], { stdio: "ignore" });
  await setTimeout(SETTLING_SECONDS * 1000);
  const before = cpuSecondsOf(service.pid);
  await setTimeout(SECONDS * 1000);
  const share = (100 * (cpuSecondsOf(service.pid) - before)) / SECONDS;
  service.kill();
  await once(service, "close");
  rmSync(home, { recursive: true });
  yield {
    work: `An idle service with ${GAMES} games, over two minutes`,
    figure: `${share.toFixed(2)}% of a core`,
    baseline: "",
    target: "1%",
    holds: share < 1,
  };
}
