const { existsSync, readFileSync, writeFileSync } = require("node:fs");

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
const players = [...JSON.parse(read("state.json")), ...read("names.txt").split("\n").filter(Boolean)];
for (const player of players) {
  const [id] = player.split(" ");
  const guess = read(`guess-${id}.txt`);
  writeFileSync(`result-${id}.txt`, `${player} guessed ${JSON.stringify(guess)}.\n`);
  writeFileSync(
    `picture-${id}.bin`,
    guess.includes("large") ? Buffer.alloc(8 * 2 ** 20) : Buffer.of(0, 255, Number(id)),
  );
  writeFileSync(`picture-${id}0.bin`, "Somebody else's");
}
writeFileSync("state.json", JSON.stringify(players));
