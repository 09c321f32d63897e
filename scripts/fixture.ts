// Writes an office of this version to tests/fixtures/offices/, for every later version to open. Those that are there never change.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeOut } from "../src/base/files.ts";
import { packagePath } from "../src/base/package.ts";
import { turnsheet } from "./command.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const target = packagePath(`tests/fixtures/offices/${version}`);
if (existsSync(target)) throw new Error(`There is an office of version ${version} already.`);

const home = mkdtempSync(join(tmpdir(), "turnsheet-fixture-"));

async function run(words: string, ...more: string[]): Promise<string> {
  const { status, stdout, stderr } = await turnsheet(home, [...words.split(" "), ...more], {
    TURNSHEET_NOW: "2027-03-01T12:00:00Z",
  });
  if (status !== 0) throw new Error(`${words}: ${stderr}`);
  return stdout;
}

const mail = (name: string, body: string): Promise<string> =>
  run(
    "mail import",
    writeOut(join(home, name), `From: ada@example.org\nSubject: ${name}\n\n${body.replaceAll(" / ", "\n")}\n`),
  );

await run("init --address gm@example.org");
await run(
  "game new alpha --start homeworld --seed fixture --fees per-unit --credit-limit 100 --first 2027-03-07T18:00 --every 1w --zone UTC",
);
await run("player add alpha --name Ada --email ada@example.org --password quartz-heron --format text");
await run("player add alpha --name Edith --computer explorer --postal", "4 Quay Lane, Whitby");
await run("player add alpha --name Rival --computer conqueror");
await run("game start alpha");
await run("account pay 1 20");
for (const turn of [1, 2, 3]) {
  await mail(
    `turn-${turn}`,
    `ORDERS alpha 1 quartz-heron / TURN ${turn} / SHIP 1 / SURVEY / LAND / COLONY 1 / BUILD INDUSTRY / END`,
  );
  await run("turn run alpha");
  await run("turn release alpha");
}
await mail(
  "turn-4",
  "ORDERS alpha 1 quartz-heron / TURN 4 / SHIP 2 / NAME Keepsake / MOEV 1 / SPECIAL / We dig. / END SPECIAL / END",
);
await mail("letter", "Is there a holiday at Easter?");
await run("gazette publish alpha");
await run("sheet alpha 2 --out", join(target, "sheet.pdf"));
await run("turn run alpha");

const reports = [];
for (const player of [1, 2])
  for (const turn of [0, 3]) reports.push(JSON.parse(await run(`report alpha ${player} --format json --turn ${turn}`)));
writeOut(join(target, "reports.json.gz"), gzipSync(JSON.stringify(reports)));
writeOut(join(target, "turnsheet.db.gz"), gzipSync(readFileSync(join(home, "turnsheet.db"))));
writeOut(join(target, "turnsheet.toml"), readFileSync(join(home, "turnsheet.toml")));
rmSync(home, { recursive: true });
