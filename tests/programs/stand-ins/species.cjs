#!/usr/bin/env node
// A tiny game with the files, commands and traps that programs/far-horizons.toml is written for.
const { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");

const command = process.argv.slice(2).join(" ");
const flag = (name) => new RegExp(`--${name}=(\\S+)`).exec(command)?.[1];
// Its data files are binary.
const load = (file) => JSON.parse(readFileSync(file).subarray(2));
const save = (file, data) => writeFileSync(file, Buffer.concat([Buffer.of(0, 255), Buffer.from(JSON.stringify(data))]));
const species = readdirSync(".").flatMap((name) => /^(sp\d\d)\.dat$/.exec(name)?.[1] ?? []);

function fail(words) {
  console.error(words);
  process.exit(2);
}

if (command.startsWith("create galaxy")) {
  for (const file of ["galaxy.dat", "stars.dat", "planets.dat"]) save(file, { turn: 0, room: Number(flag("species")) });
} else if (command === "create home-system-templates") save("homesystem3.dat", {});
else if (command.startsWith("create species")) {
  const [first, ...lines] = readFileSync(flag("config"), "utf8").trim().split("\n");
  const own = Object.fromEntries(lines.map((line) => /^(\w+) (.*)/.exec(line).slice(1)));
  if (first !== "species" || !flag("radius") || !/^[ -~]{5,31}$/.test(own.name)) fail("The species is not valid.");
  if (species.length >= load("galaxy.dat").room) fail("The galaxy is full.");
  save(`sp${String(species.length + 1).padStart(2, "0")}.dat`, { ...own, ships: [] });
} else if (command === "create orders") {
  for (const name of species.filter((one) => !existsSync(`${one}.ord`)))
    appendFileSync(`${name}.log`, readFileSync("noorders.txt"));
} else if (command === "production") {
  for (const name of species.filter((one) => existsSync(`${one}.ord`))) {
    // Three letters make a command, and a message runs on to its ZZZ.
    const orders = readFileSync(`${name}.ord`, "utf8").replace(/^mes[\s\S]*?(^ZZZ|$(?![\s\S]))/gim, "");
    const section = /^START PRO\w*\n([\s\S]*?)^END/im.exec(orders)?.[1] ?? "";
    const own = load(`${name}.dat`);
    own.ships.push(...[...section.matchAll(/^\s*bui\w* (.*)/gim)].map(([, ship]) => ship));
    save(`${name}.dat`, own);
  }
} else if (command === "finish")
  save("galaxy.dat", { ...load("galaxy.dat"), turn: load("galaxy.dat").turn + 1, luck: process.env.FH_SEED });
else if (command === "report") {
  const { turn, luck } = load("galaxy.dat");
  for (const name of species) {
    const [own, log] = [load(`${name}.dat`), existsSync(`${name}.log`) ? readFileSync(`${name}.log`, "utf8") : ""];
    const status = [
      log,
      `START OF TURN ${turn}`,
      `Species name: ${own.name}`,
      `HOME PLANET: PL ${own.homeworld}`,
      `Luck ${luck}`,
    ];
    const template = [
      "ORDER SECTION. Remove these two lines.",
      "",
      "START JUMPS",
      "END",
      "",
      "START PRODUCTION",
      `  PRODUCTION PL ${own.homeworld}`,
      "END",
    ];
    writeFileSync(`${name}.rpt.t${turn}`, `${[...status, ...own.ships, ...template].join("\n")}\n`);
  }
}
