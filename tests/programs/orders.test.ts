import { expect, test } from "vitest";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { showOrders } from "../../src/office/orders/keyboard.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aMail, PASSWORDS } from "../support/office.ts";
import { ATLANTIS, aProgramOffice, FAR_HORIZONS } from "../support/programs.ts";

const block = (lines, header = `#atlantis 3 "${PASSWORDS[1]}"`) => `${header}\n${lines}\n#end`;
const words = async (desk) => (await desk.lastLetter()).text.replace(/\s+/g, " ");

const withAttachment = (text, name, content) =>
  aMail(
    `--x\n\n${text}\n--x\nContent-Type: application/octet-stream; name=${name}\nContent-Transfer-Encoding: base64\n\n${content.toString("base64")}\n--x--`,
    { "Content-Type": "multipart/mixed; boundary=x" },
  );

test("the program gets clean text, however the orders came", async () => {
  const desk = await aProgramOffice(ATLANTIS);
  const orders = ["unit 300", 'name unit "Zoë"', "form 1", "end", "move north"];
  const text = block(orders.join("\n"));
  const mails = [
    aMail(`Hello!\n\n${text}\n-- \nZoë`),
    aMail(
      text
        .replace(/"(.*)"/g, "“$1”")
        .replace("#end", "#END")
        .replaceAll(" ", "\u00a0"),
    ),
    aMail(`<div>${text.replaceAll("\n", "<br>")}</div>`, { "Content-Type": "text/html; charset=utf-8" }),
    aMail(`ORDERS alpha 1 ${PASSWORDS[1]}\n${text}\nEND`),
    aMail(`ORDERS alpha 1 ${PASSWORDS[1]}\n${orders.join("\n")}\nEND`),
    aMail(text.replaceAll('"', "").replace("Zoë", '"Zoë"')),
    withAttachment("Attached.", "orders.3", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")),
    withAttachment("Attached.", "orders.ord", Buffer.from(text, "latin1")),
  ];
  for (const mail of mails) {
    await desk.enter(1, "unit 300 / work");
    expect(await desk.receive(mail), mail).toMatchObject({ outcome: "orders" });
    expect(await desk.orders(), mail).toEqual(orders);
  }
  await desk.play();
  expect(await desk.text(1)).toMatch(/^Report For: Captain 1 \(3\)\nMonth 2\n\* Zoë/);
});

test("the heading is tied to its password, and a player is told their own", async () => {
  const desk = await aProgramOffice(ATLANTIS);
  for (const [header, said] of [
    ['#atlantis 3 "quartz-herring"', "password in the first line"],
    ['#atlantis 3 "your-password"', "has no password"],
    [`#atlantis 4 "${PASSWORDS[1]}"`, "another player's number"],
    [`#atlantis 1 "${PASSWORDS[1]}"`, "not yours"],
  ]) {
    expect(await desk.mail(1, block("unit 400\nmove north", header))).toMatchObject({ outcome: "rejected" });
    expect(await words(desk)).toContain(said);
    expect(await words(desk)).toContain('#atlantis 3 "your-password"');
    expect(await desk.details("rejected")).not.toContain("quartz-her");
  }
  await desk.mail(1, `ORDERS alpha 1 ${PASSWORDS[1]}\n${block("unit 400\ndie", '#atlantis 4 "guess"')}`);
  expect(await words(desk)).toContain("another number than yours, 3");
  await desk.mail(1, `${block("unit 300\nwork")}\n${block("unit 400\ndie", '#atlantis 4 "guess"')}`);
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([["unit 300", "work"], []]);
});

test("two games of one program are told apart by the password, or else by the subject", async () => {
  const desk = await aProgramOffice(ATLANTIS);
  for (const [game, password] of [
    ["beta", "other-word"],
    ["gamma", "other-word"],
  ]) {
    await createGame(desk.office, game, ATLANTIS);
    await addPlayer(desk.office, game, { name: "Captain 1", email: "player1@example.org", password });
    await startGame(desk.office, game);
  }
  await desk.mail(1, block("say alpha"), { Subject: "gamma" });
  expect(await desk.mail(1, block("say which", '#atlantis 3 "other-word"'))).toMatchObject({ outcome: "rejected" });
  expect(await words(desk)).toContain("more than one game");
  await desk.mail(1, block("say beta", '#atlantis 3 "other-word"'), { Subject: "Re: beta turn 0 report" });
  const orders = await Promise.all(
    ["alpha", "beta", "gamma"].map(async (game) => (await showOrders(desk.office, game, 1)).orders),
  );
  expect(orders).toEqual([["say alpha"], ["say beta"], []]);
});

test("the receipt has the program's own check, and says how to change a password here", async () => {
  const desk = await aProgramOffice(ATLANTIS);
  await desk.mail(1, block('unit 300\nzigzag twice\npassword "new secret"\nFINAL'));
  expect(await words(desk)).toMatch(/final.*Line 3: zigzag is not a valid order.*Line 4: .*ACCOUNT alpha 1/);
  expect(await desk.orders()).toEqual(["unit 300", "zigzag twice"]);
  expect(await desk.details("orders")).not.toContain("secret");
  await desk.play();
  expect(
    Object.values(await desk.report(1))
      .map((part) => JSON.stringify(part))
      .join(),
  ).not.toContain("secret");
});

test("a question above a quoted report is a letter, and an absence note is nothing", async () => {
  const desk = await aProgramOffice(ATLANTIS);
  const quoted = (await desk.template(1)).replace(/^/gm, "> ");
  expect(await desk.mail(1, `When is the next turn?\n\n${quoted}`)).toMatchObject({ outcome: "correspondence" });
  expect(await desk.mail(1, `I am away.\n\n${quoted}`, { "Auto-Submitted": "auto-replied" })).toMatchObject({
    outcome: "automatic",
  });
  expect(await desk.mail(1, await desk.template(1))).toMatchObject({ outcome: "rejected" });
});

test("a form with no heading goes under ours, in the text or in an attached file", async () => {
  const desk = await aProgramOffice(FAR_HORIZONS, { started: false, players: 1 });
  await desk.send(1, "HOMEWORLD Riverbank / ML 6 / BI 1");
  expect(await words(desk)).toContain("HOMEWORLD Riverbank");
  await startGame(desk.office, "alpha");
  expect(await desk.template(1)).toContain("PRODUCTION PL Riverbank");
  const orders = ["START JUMPS", "END", "START PRODUCTION", "BUILD TR1 Scout", "END"];
  const [heading, text] = [`ORDERS alpha 1 ${PASSWORDS[1]}`, orders.join("\n")];
  for (const mail of [
    aMail(`${heading}\nMessage from me: here they are.\n${text}\nBye`),
    aMail(`${heading}\n${text}\nEND`),
    withAttachment(heading, "sp01.ord", Buffer.from(`\ufeff${text}`)),
  ]) {
    await desk.enter(1, "START JUMPS / END");
    await desk.receive(mail);
    expect(await desk.orders(), mail).toEqual(orders);
  }
  expect(await desk.mail(1, text)).toMatchObject({ outcome: "rejected" });
  await desk.mail(1, `${heading}\n${text.replace("START", "STRAT")}`);
  expect(await words(desk)).toMatch(/Line 3: All down to this line .* left out/);
});

test("a request ends at END, and a sentence above the orders is no heading", async () => {
  const desk = await aProgramOffice(ATLANTIS, { players: 1 });
  for (const above of [`REQUEST alpha 1 ${PASSWORDS[1]}\nSHOW\nEND`, "Orders alpha 1 below"]) {
    await desk.enter(1, "work");
    await desk.mail(1, `${above}\n${block("say hello")}`);
    expect(await desk.orders(), above).toEqual(["say hello"]);
  }
  expect(await desk.queue()).toEqual([]);
});

test("nothing in a game's own form is taken for ours, or cuts it short", async () => {
  const desk = await aProgramOffice(FAR_HORIZONS, { players: 1 });
  const orders =
    "START PRE-DEPARTURE\nMESSAGE SP Moles\n> You said peace.\n-- \nTURN 12\nFINAL\nZZZ\nEND\nSTART PRODUCTION\nBUILD TR1 Scout\nEND";
  await desk.mail(1, `ORDERS alpha 1 ${PASSWORDS[1]}\n${orders}`);
  expect((await desk.orders()).join("/")).toMatch(/You said peace.*TURN 12\/FINAL.*Scout\/END$/);
  const quoted = (await desk.filledIn(1, "BUILD TR1 Quoted"))
    .split("\n")
    .slice(1)
    .map((line) => `> ${line}`);
  await desk.mail(1, [`ORDERS alpha 1 ${PASSWORDS[1]}`, ...quoted].join("\n"));
  expect((await desk.orders()).slice(-2)).toEqual(["BUILD TR1 Quoted", "END"]);
});

test("a form keeps its own end, our words may follow it, and a password that is a game's word spoils no order", async () => {
  const desk = await aProgramOffice(ATLANTIS, { players: 0, started: false });
  await addPlayer(desk.office, "alpha", { name: "Reeds", email: "player1@example.org", password: "north" });
  await startGame(desk.office, "alpha");
  await desk.mail(1, '#atlantis 3 "north"\nform 1\nmove north\nend');
  expect(await desk.orders()).toEqual(["form 1", "move north", "end"]);
  await desk.mail(1, '#atlantis 3 "north"\nwork\n#end\n\nNOTICE\nAllies wanted\nEND NOTICE\nFINAL\nBye');
  expect(await words(desk)).toContain("marked these orders final");
  expect(await desk.details("notice")).toContain("Allies wanted");
});
