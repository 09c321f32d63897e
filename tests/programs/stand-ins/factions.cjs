#!/usr/bin/env node
// A tiny game with the files, commands and traps that programs/atlantis.toml is written for.
const { existsSync, readdirSync, readFileSync, writeFileSync, writeSync } = require("node:fs");
const { isUtf8 } = require("node:buffer");

const [command, input, output] = process.argv.slice(2);
// A last line without its newline is lost, and a carriage return stays on its line.
const linesOf = (file) => readFileSync(file, "utf8").split("\n").slice(0, -1);
const HEADER = /^#atlantis (\d+) "(.*)"$/;
const KNOWN =
  /^\s*(;.*|unit \d+|@?(work|move \w+|name unit ".*"|form \d+|end|say .*|attack|die|crash|hang|flood|environment))?$/;

function save({ turn, factions }, game) {
  const blocks = [...factions].flatMap(([id, fields]) => [
    `Faction: ${id}`,
    ...Object.entries(fields).map(([field, value]) => `${field}: ${value}`),
  ]);
  writeFileSync("players.out", `${[`TurnNumber: ${turn}`, "GameStatus: Running", ...blocks].join("\n")}\n`);
  writeFileSync("game.out", JSON.stringify(game));
}

function readPlayers(game) {
  const factions = new Map();
  let [turn, current] = [0, {}];
  for (const [, field, value] of linesOf("players.in").map((line) => /^(\w+): (.*)/.exec(line) ?? [])) {
    if (field === "TurnNumber") turn = Number(value) + 1;
    else if (field === "Faction") {
      const id = value === "new" ? game.next++ : Number(value);
      current = factions.get(id) ?? (value === "new" ? { FirstTurn: turn, LastOrders: turn, Email: "NoAddress" } : {});
      factions.set(id, current);
    } else if (field) current[field] = field === "Password" ? value.split(" ")[0] : value;
  }
  return { turn, factions };
}

function obey(line, id, game, events) {
  const [, word, rest] = /^\s*@?(\w*) ?(.*)/.exec(line);
  if (word === "crash") throw new Error("the unit table is corrupt");
  if (word === "hang") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  while (word === "flood")
    try {
      writeSync(1, "How wide? ".repeat(10_000));
    } catch {}
  if (word === "environment") events.push(JSON.stringify(process.env));
  if (word === "say") writeFileSync(`times.${id}${game.luck % 1000}`, `\n  ${rest}\n`);
  if (word === "die") events.push("I'm sorry, your faction has been eliminated.\nIf you wish to restart, say so.");
  if (word === "name") game.names[id] = rest.slice(6, -1);
  if (word === "attack") events.push(`${game.names[id]} (${id * 100}) attacks!`);
  if (!KNOWN.test(line)) events.push(`${JSON.stringify(line)} is not a valid order.`);
}

function run() {
  const game = JSON.parse(readFileSync("game.in", "utf8"));
  const players = readPlayers(game);
  const { turn, factions } = players;
  for (const [id, { Order }] of factions) if (Order === "gone") factions.delete(id);
  const events = new Map([...factions.keys()].map((id) => [id, []]));
  game.luck = (game.luck * 48271) % 2147483647;
  for (const file of readdirSync(".").filter((name) => name.startsWith("orders."))) {
    if (!isUtf8(readFileSync(file))) process.abort();
    // The header, not the file's name, says whose they are.
    let id = null;
    for (const line of linesOf(file)) {
      const [, named, password] = HEADER.exec(line) ?? [];
      if (named) id = factions.get(Number(named))?.Password === password ? Number(named) : null;
      else if (line === "#end") id = null;
      else if (id) obey(line, id, game, events.get(id));
    }
  }
  writeFileSync("report.1", `The whole world. ${JSON.stringify(game)}\n`);
  for (const [id, faction] of [...factions].filter(([id]) => id > 2)) {
    const own = events.get(id);
    if (faction.Order === "quit" || turn - faction.LastOrders > 10) obey("die", id, game, own);
    if (own.some((event) => event.includes("restart"))) faction.Order = "gone";
    const unit = `* ${game.names[id] ?? "Unit"} (${id * 100}), luck ${game.luck}.`;
    writeFileSync(
      `report.${id}`,
      `${[`Report For: ${faction.Name} (${id})`, `Month ${turn}`, ...own, unit].join("\n")}\n`,
    );
    writeFileSync(`report.${id}.json`, JSON.stringify({ number: id, password: faction.Password, luck: game.luck }));
    writeFileSync(
      `template.${id}`,
      `\nOrders Template:\n\n#atlantis ${id} "${faction.Password}"\n\nunit ${id * 100}\n@work\n\n#end\n`,
    );
  }
  save(players, game);
}

if (command === "new") {
  if (readFileSync(0, "utf8").split("\n").length < 4 || Math.random() < 0.3) process.exit(1);
  const factions = new Map([
    [1, { Name: "Guards" }],
    [2, { Name: "Monsters" }],
  ]);
  save({ turn: 0, factions }, { next: 3, names: {}, luck: 1 + Math.floor(Math.random() * 1e9) });
} else if (command === "check") {
  const isBad = (line) => !KNOWN.test(line) && !line.startsWith("#");
  const lines = linesOf(input).flatMap((line) =>
    isBad(line) ? [`*** Error: ${line.split(" ")[0]} is not a valid order. ***`, line] : line,
  );
  writeFileSync(output, `${lines.join("\n")}\n`);
} else if (existsSync("game.in")) run();
else process.exit(1);
