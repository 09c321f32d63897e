import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { commandsUnder, createProgram } from "../../src/cli/program.ts";
import { aFolder, aStoredOffice } from "../support/office.ts";
import { aRecorder } from "../support/recording.ts";

// Fields may be added to what is recorded. After any other change that is meant, give "npm run record".

function expectAsRecorded(name, record) {
  const file = `tests/fixtures/recordings/${name}.json.br`;
  if (process.env.TURNSHEET_RECORD) writeFileSync(file, brotliCompressSync(JSON.stringify(record)));
  const recorded = JSON.parse(brotliDecompressSync(readFileSync(file)));
  for (const [step, printed] of Object.entries(recorded)) expect.soft(record[step], step).toMatchObject(printed);
  expect(Object.keys(record)).toEqual(Object.keys(recorded));
}

const [ADA, SAM, KIM] = ["ada", "sam", "kim"].map((name) => `${name}@example.org`);

async function lookAround({ command, commands }, game) {
  await commands(`
    status
    game list
    game set ${game}
    game schedule ${game}
    player list ${game}
    orders show ${game} 1
    report ${game} 1 --format json
    report ${game} 2 --format text --turn 0
    turn log ${game} --player 1
    why ${game} 1 ship 1
    show ${game} player 1
    show ${game} battles
    gazette show ${game}
    account list
    account show 1
    mail outbox
    decisions`);
  for (const { id } of (await command("queue")).items) await command(`queue show ${id}`);
}

async function playWithDeadlines(office) {
  const { command, commands, mail, item, send, file } = office;
  await commands(`
    init --address gm@example.org
    game new alpha --seed net --start homeworld --fees per-unit --credit-limit 12 --win-worlds 9 --drop-after 3 --first 2027-03-07T18:00 --every 1w --zone UTC
    player add alpha --name Ada --email ${ADA} --password quartz-heron --second-password second-of-1
    player import alpha ${file("roster.csv", `Name,Email,Password,Species\nSam,${SAM},basalt-otter,human\n`)}
    player add alpha --name Edith --computer explorer --postal "4 Quay Lane, Whitby"
    player add alpha --name Rival --computer conqueror
    player edit alpha 2 --format text
    style list
    style copy letters/help.txt.hbs`);
  await mail(ADA, 'ORDERS alpha 1 quartz-heron / SPECIES "Keth" / BODY REPTILIAN / CLIMATE COLD / END');
  await mail(KIM, "SIGNUP alpha / NAME Kim / BODY FURRED / END");
  await command("game start alpha");
  await mail(
    ADA,
    "ORDERS alpha 1 quartz-heron / SHIP 1 / SURVEY / LAND / MOEV 1 / COLONY 1 / BUILD INDUSTRY / SPECIAL / We dig. / END SPECIAL / NOTICE / Hail. / END NOTICE / END",
  );
  await mail(ADA, "ORDERS alpha 1 quartz-heron / TURN 2 / SHIP 1 / NAME Early / END");
  await mail(SAM, "ORDERS alpha 2 wrong / SHIP 1 / SURVEY / END");
  await mail(ADA, "CHECK alpha 1 quartz-heron / COLONY 1 / BUILD 900 INDUSTRY / END");
  await mail(ADA, "REQUEST alpha 1 quartz-heron / SHOW / RESEND / STATEMENT / RULES / HELP / END");
  await mail(SAM, "FORGOT alpha 2");
  await mail(SAM, "Is there a holiday at Easter?");
  await mail("other@example.org", "HELP");
  await lookAround(office, "alpha");
  const request = await item("special-action");
  await commands(`
    queue resolve ${await item("rejected")} accept
    queue undo
    queue put-off ${await item("letter")}
    queue resolve ${await item("letter")} reply --text "No."
    queue resolve ${await item("notice")} approve
    queue resolve ${request} roll --text 2d6
    queue resolve ${request} answer --text "A purse." --effect "give 30 credits"
    queue accept-clean
    orders check alpha 2 ${file("orders.txt", "SHIP 1\nSURVEY\nSTANCE FLY")}
    orders enter alpha 2 FILES/orders.txt
    note alpha --player 1 --text "Your cheque has come."
    gazette column alpha --text "Welcome, all."
    turn run alpha
    turn rulings alpha
    turn overrule alpha none destroyed --reason Why
    report alpha 1 --draft --format html
    turn discard alpha
    turn run alpha
    turn release alpha
    account pay 1 20
    account credit 1 1
    account charge 1 2
    account refund 1 1
    account take-back 1 6 --reason Mistyped`);
  await send();
  await commands(`
    edit alpha "give 50 credits to player 1" --reason Mistake --tell
    roll alpha 3d6 --reason Bribe
    turn rerun alpha --reason Mislaid --yes
    orders enter alpha 2 ${file("orders.txt", "SHIP 1\nNAME Late")}
    turn run alpha
    turn release alpha
    game extend alpha --by 2d
    game holiday alpha 2027-12-20 2028-01-02
    game pause alpha
    game resume alpha
    game set alpha --review none --most-missing 100 --last-turn 9 --turn-fee 4
    announce alpha "Reports will be late."
    player add alpha --name Kim --email ${KIM} --password copper-finch
    backup FILES/office.db
    restore FILES/office.db --yes
    mail resume`);
  for (const day of ["03-09T12", "03-10T12", "03-15T12", "03-22T12", "03-29T12"]) {
    office.setClock(`2027-${day}:00:00Z`);
    await mail(ADA, "ORDERS alpha 1 quartz-heron / COLONY 1 / RESEARCH DRIVES / END");
    await command("serve --once");
    await send();
  }
  await lookAround(office, "alpha");
  for (const line of ["print alpha --out FILES", "sheet alpha 3 --out FILES/sheet.pdf", "scan FILES/sheet.pdf"])
    await command(line, {});
  await commands(`
    print alpha --posted
    account waive 1
    account statement 1
    account export --out FILES/ledger.csv
    account data 2 --out FILES/sam.json
    player drop alpha 1 --reason Away --yes
    player replace alpha 4 --name Lee --email lee@example.org
    gazette publish alpha
    style check
    map alpha --out FILES/map.svg
    rulebook alpha --out FILES/rules.html
    mail poll
    mail save 1 FILES/saved.eml
    mail resend --failed
    game end alpha --reason Enough --yes`);
  await send();
  await commands("account erase 2 --yes \n turn verify alpha");
}

async function playOnReceipt(office) {
  const { commands, mail, send } = office;
  await commands(`
    game new beta --seed net --pace rolling --review none --last-turn 2
    player add beta --name Ada --email ${ADA} --password quartz-heron
    player add beta --name Rival --computer conqueror
    game start beta`);
  for (const day of ["04-01", "04-05"]) {
    office.setClock(`2027-${day}T12:00:00Z`);
    await mail(ADA, `ORDERS beta 1 quartz-heron / SHIP 1 / NAME ${day} / LAND / FINAL / END`);
    await commands("serve --once \n player list beta");
  }
  await send();
  await commands(`
    turn verify beta
    simulate trial --seed net --players 4 --turns 6 --start homeworld
    turn log trial --turn 6
    battle 2xfrigate cruiser --seed net --runs 2
    effects
    scenario list
    doctor
    orders export trial --out FILES/orders
    game export trial --out FILES/world
    player notes trial 1 --text Slow
    engine list
    engine new FILES/salvage
    engine check by-hand
    game new cup --engine black-hole --fees tournament --fill 2 --last-turn 1 --seed net
    game flyer --out FILES/flyer.pdf
    player add cup --name Ada --email ${ADA}
    player add cup --name Twin --email twin@example.org
    player away cup 1 --turns 1 --computer
    turn run cup
    turn release cup
    standings cup
    site export FILES/site
    ratings --engine black-hole
    account write 1 --text Thanks
    account note 1 --text Prompt
    account edit 1 --add-email ada@example.net
    account merge twin@example.org 1 --yes
    account import ${office.file("bank.csv", "Date,Memo,Amount\n2027-02-15,ada@example.net,5.00")}
    account summary
    account history 1 --limit 12
    mail search survey --limit 2
    mail show 1`);
}

/** These need a terminal or a provider, or name this machine's paths, and have tests of their own. */
const NOT_RECORDED = ["review", "orders key", "mail login", "service", "service install"];

test("the commands print, and the office sends, what was recorded over played games", async () => {
  const office = aRecorder(aFolder());
  await playWithDeadlines(office);
  await playOnReceipt(office);
  expectAsRecorded("played", office.record);
  const commands = commandsUnder(createProgram({})).map(([name]) => name);
  expect(commands.filter((name) => !office.given.has(name)).sort()).toEqual(NOT_RECORDED.toSorted());
});

test("and over the stored office of 0.1.0", async () => {
  const office = aRecorder(aStoredOffice("0.1.0"));
  office.setClock("2027-03-02T12:00:00Z");
  await lookAround(office, "alpha");
  await office.send();
  await office.commands(`
    turn verify alpha
    turn run alpha
    turn release alpha --force
    turn rerun alpha --reason Mislaid --yes
    turn release alpha --force`);
  await office.send();
  await lookAround(office, "alpha");
  expectAsRecorded("0.1.0", office.record);
});
