import { readFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { importRoster } from "../../src/office/players/roster.ts";
import { tableIn } from "../../src/office/players/roster-file.ts";
import { readRoster } from "../../src/office/players/roster-rows.ts";
import { anOffice } from "../support/office.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/rosters/${name}`, import.meta.url));
const read = async (file, sheet = undefined) => readRoster(await tableIn(Buffer.from(file), sheet));
const faultsIn = async (file) =>
  (await read(file)).faults.map(({ row, message }) => `Row ${row}: ${message}`).join("\n");

async function people(file, sheet = undefined) {
  const { rows, faults } = await read(file, sheet);
  expect(faults).toEqual([]);
  return rows.map(({ details: { name, email, postal } }) => [name, email ?? "", postal ?? ""]);
}

/** Each row has only its cells that are filled. */
const exported = (headings, ...rows) => stringify(rows, { header: true, columns: headings.split(",") });

describe("a roster", () => {
  const ROWS = [
    ["Name", "E-mail", "Postal"],
    ["Zoë O'Neil, Jr", "zoe@example.org", ""],
    ["René", "", "1 Rue Haute\nLyon"],
  ];
  const saved = (rows, separator = ",") =>
    rows.map((row) => row.map((cell) => (/[,\n]/.test(cell) ? `"${cell}"` : cell)).join(separator)).join("\r\n");

  test.each([
    ["with semicolons", saved(ROWS, ";")],
    ["with tabs, in UTF-16", Buffer.from(`\ufeff${saved(ROWS, "\t")}`, "utf16le")],
    ["in windows-1252", Buffer.from(saved(ROWS), "latin1")],
    ["under a title, with empty rows", `sep=,\nOur players, 2027\n,,\n${saved(ROWS)}\n,,\n\n`],
    [
      "in another order and case, with a column more",
      saved(
        ROWS.map(([name, email, postal], row) => [
          postal,
          row ? "x" : "Paid?",
          row ? ` ${email} ` : "EMAIL ADDRESS",
          name,
        ]),
      ),
    ],
  ])("%s reads the same", async (_form, file) => {
    expect(await people(file)).toEqual(ROWS.slice(1));
  });

  test("with faults names each row, and imports nobody", async () => {
    const desk = await anOffice();
    const text =
      "Name,Email\nAda,ada@example.org\n,b@example.org\nCy,cy at example\nDee,ADA@example.org\nEve,player1@example.org";
    await expect(importRoster(desk.office, "alpha", Buffer.from(text))).rejects.toThrow(
      /Row 3: A name.*Row 4: .*not an e-mail.*Row 5: .*in row 2 too.*Row 6: .*player 1 already/s,
    );
    expect(await listPlayers(desk.office, "alpha")).toHaveLength(2);
    expect((await importRoster(desk.office, "alpha", Buffer.from(saved(ROWS)))).seats).toHaveLength(2);
  });

  test("has a row with two faults, which hides neither, nor a later copy of its address", async () => {
    expect(
      await faultsIn("Name,Email,Format\nAda,ada@example.org,vellum\nDee,ada@example.org,\nBob,bob@example,"),
    ).toMatch(/Row 2: .*HTML.*Row 3: .*in row 2 too.*Row 4: bob@example lacks an ending/s);
  });

  test("is told of a missing address in its own terms", async () => {
    expect(await faultsIn("Name,Email,Delivery\nAda,ada@example.org,both")).toBe(
      'Row 2: Delivery "both" needs a postal address.',
    );
  });

  test("with two columns for one thing names them", async () => {
    await expect(read("Name,Postal,Address\nAda,a,b")).rejects.toThrow('"Postal" and "Address"');
  });

  test("has a first name under Name, if it has a Surname too", async () => {
    const text = "Name,Surname,Email\nAda,Byron,a@example.org\nBob Ross,Ross,b@example.org\nCy,,c@example.org";
    expect((await people(text)).map(([name]) => name)).toEqual(["Ada Byron", "Bob Ross", "Cy"]);
  });
});

describe("an address book", () => {
  test("of Google's gives its people, and lists only the unread columns that hold something", async () => {
    expect(await people(fixture("address-book.csv"))).toEqual([
      ["Zoë Example", "zoe@example.org", ""],
      ["Sam Sample", "sam@example.org", ""],
    ]);
    expect((await read(fixture("address-book.csv"))).ignored).toEqual(["Labels", "E-mail 1 - Label"]);
  });

  const googleAddress = (number) =>
    ["Type", "Formatted", "Street", "City", "PO Box", "Region", "Postal Code", "Country", "Extended Address"].map(
      (part) => `Address ${number} - ${part}`,
    );

  test("of Google's older kind gives the first of several values, and no alias", async () => {
    const file = exported(
      `Name,Given Name,Additional Name,Family Name,Nickname,E-mail 1 - Type,E-mail 1 - Value,E-mail 2 - Value,${googleAddress(1)},${googleAddress(2)},Organization 1 - Name`,
      {
        Name: "Zoë Example",
        "Given Name": "Zoë",
        "Family Name": "Example",
        Nickname: "Mum",
        "E-mail 1 - Value": "zoe@example.org ::: zoe@example.net",
        "Address 1 - Formatted": "1 Rue Haute\n69001 Lyon\nFR ::: 2 Other Road\nLeeds",
        "Address 1 - Street": "1 Rue Haute ::: 2 Other Road",
      },
      {
        "Given Name": "Sam",
        "Additional Name": "Q.",
        "Family Name": "Sample",
        "E-mail 2 - Value": "sam@example.org",
        "Address 2 - Street": "3 Model Road ::: 9 Mill Lane",
        "Address 2 - City": "Mockton ::: Leeds",
        "Address 2 - Extended Address": " ::: Unit 4",
      },
    );
    expect(await people(file)).toEqual([
      ["Zoë Example", "zoe@example.org", "1 Rue Haute\n69001 Lyon\nFR"],
      ["Sam Q. Sample", "sam@example.org", "3 Model Road\nMockton"],
    ]);
    expect((await read(file)).rows[0].details.alias).toBeUndefined();
  });

  test("of Outlook's gives one address whole, and never a mix", async () => {
    const addresses = ["Business", "Home", "Other"].flatMap((place) =>
      ["Street", "Street 2", "Street 3", "City", "State", "Postal Code", "Country/Region"].map(
        (part) => `${place} ${part}`,
      ),
    );
    const home = {
      "Home Street": "3 Model Road",
      "Home City": "Dayton",
      "Home State": "OH",
      "Home Postal Code": "45402",
    };
    const file = exported(
      `Title,First Name,Middle Name,Last Name,Suffix,${addresses},Business Address PO Box,E-mail Address,E-mail Type,E-mail Display Name,E-mail 2 Address,E-mail 3 Address,Home Address PO Box,Home Phone,Manager's Name`,
      {
        "First Name": "Sam",
        "Middle Name": "Quincy",
        "Last Name": "Sample",
        Suffix: "Jr.",
        "Business Country/Region": "Canada",
        ...home,
        "E-mail Address": "/o=ExchangeLabs/cn=Recipients/cn=sam",
        "E-mail 3 Address": "sam@example.org",
      },
      { "First Name": "Zoë", "Business Address PO Box": "12", "Business City": "Whitby", ...home },
    );
    expect(await people(file)).toEqual([
      ["Sam Quincy Sample Jr.", "sam@example.org", "3 Model Road\nDayton, OH 45402"],
      ["Zoë", "", "PO Box 12\nWhitby"],
    ]);
  });

  test("of Thunderbird's gives the display name, unless that is an e-mail address", async () => {
    const file = [
      "First Name,Last Name,Display Name,Nickname,Primary Email,Secondary Email,Screen Name,Home Address,Home Address 2,Home City,Home County,Home Post Code,Home Country,Work Address,Work Address 2,Work City,",
      ",,Zoë Example,Zo,zoe@example.org,z@example.net,,Rose Cottage,4 Quay Lane,Whitby,Yorkshire,YO21 1AA,UK,1 Mill Lane,,Leeds,",
      "Sam,Sample,sam@example.org,,,sam@example.org,,,,,,,,1 Mill Lane,,Leeds,",
    ].join("\n");
    expect(await people(file)).toEqual([
      ["Zoë Example", "zoe@example.org", "Rose Cottage\n4 Quay Lane\nWhitby\nYorkshire\nYO21 1AA\nUK"],
      ["Sam Sample", "sam@example.org", "1 Mill Lane\nLeeds"],
    ]);
  });
});

describe("a postal address in parts", () => {
  test("is stored whole", async () => {
    const desk = await anOffice();
    const { seats, ignored } = await importRoster(desk.office, "alpha", fixture("split-address.csv"));
    expect([seats.map(({ person }) => person.postal), ignored]).toEqual([
      ["12 Sample Street\nTestville\nTV1 2AB", "3 Model Road\nMockton\nMK3 4CD"],
      [],
    ]);
  });

  test.each([
    [
      "Address 1;Address 2;Town/City;County;Post code",
      "Flat 2;12 York Road;York;;YO1 7HH",
      "Flat 2/12 York Road/York/YO1 7HH",
    ],
    [
      "Address Line 1;Address Line 2;City;State/Province;ZIP/Postal Code;Country",
      "1 Elm St;;New York;New York;10001;USA",
      "1 Elm St/New York/New York/10001/USA",
    ],
    ["Mailing Address;Apt;City;State;Zip", "1 Elm St;Apt 4;Boston;MA;2134", "1 Elm St/Apt 4/Boston, MA 02134"],
    [
      "Street;House number;Postcode;Town;Country",
      "Hauptstraße;5;1067;Dresden;Germany",
      "Hauptstraße 5/01067 Dresden/Germany",
    ],
    ["Zip;State;City;Address", "45402;OH;Dayton;1 Elm St", "1 Elm St/Dayton, OH 45402"],
    ["Street;Suburb;City;Postcode", "5 High St;Mount Eden;Auckland;1024", "5 High St/Mount Eden/Auckland/1024"],
    ["House No.;Street;Suburb;State;Postcode", "5;High St;Perth;WA;6000", "5 High St/Perth, WA 6000"],
    ["Home address;City;Work address;City", ";Whitby;1 Mill Lane;Leeds", "1 Mill Lane/Leeds"],
    [
      "Postal;City;Postcode;Country",
      "4 Quay Lane, Whitby YO21 1AA;Whitby;YO21 1AA;UK",
      "4 Quay Lane, Whitby YO21 1AA/UK",
    ],
    ["Address;City", "Flat 2, 12 York Road;York", "Flat 2, 12 York Road/York"],
    ["Home Address;Home Street;Home City", "4 Quay Lane, Whitby;4 Quay Lane;Whitby", "4 Quay Lane, Whitby"],
  ])("is read under %s", async (headings, cells, lines) => {
    expect(await people(`Name;${headings}\nAda;${cells}`)).toEqual([["Ada", "", lines.replaceAll("/", "\n")]]);
  });

  test("whose postcode may have lost a zero is named", async () => {
    expect(await faultsIn("Name,Street,Postcode\nAda,Ring 1,1067\nBob,Ring 2,80331")).toMatch(/^Row 2: .*lost a zero/);
  });
});

describe("a workbook", () => {
  test("is imported", async () => {
    const desk = await anOffice();
    const { seats } = await importRoster(desk.office, "alpha", fixture("workbook.xlsx"));
    expect(seats.map(({ person }) => [person.name, person.email])).toEqual([
      ["Zoë Example", "zoe@example.org"],
      ["Sam Sample", "sam@example.org"],
    ]);
  });

  test("is read from a later sheet, under a title, with links and with postcodes that are numbers", async () => {
    expect(await people(fixture("club.xlsx"))).toEqual([
      ["Zoë Example", "zoe@example.org", "12 Sample Street\nBoston, MA 02134"],
      ["Sam Sample", "sam@example.org", "3 Model Road\nDayton, OH 45402"],
    ]);
    expect((await read(fixture("club.xlsx"))).rows.map(({ row }) => row)).toEqual([4, 6]);
  });

  test("with two lists of people needs one named", async () => {
    const file = fixture("two-lists.xlsx");
    await expect(read(file)).rejects.toThrow('"Last year", "This year". Give --sheet');
    await expect(read(file, "Next year")).rejects.toThrow('no sheet "Next year"');
    expect(await people(file, "this year")).toEqual([["Bob", "bob@example.org", ""]]);
  });
});

test.each([
  ["an .xls file", fixture("old.xls"), /old \.xls.*Save it as \.xlsx/],
  ["an .ods file", fixture("open.ods"), /\.ods.*Save it as \.xlsx/],
  ["half a workbook", fixture("club.xlsx").subarray(0, 3000), /damaged workbook/],
  ["vCards", "BEGIN:VCARD\nFN:Ada\nEND:VCARD", /Export the contacts as CSV/],
  ["nothing", "", /no row of headings/],
])("%s is refused for what it is", async (_kind, file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

describe("a name with symbols in it", () => {
  const withName = (name) =>
    stringify([
      ["Name", "Email"],
      [name, "a@example.org"],
    ]);

  test("adds nobody, and says to save the roster as UTF-8", async () => {
    const desk = await anOffice({ players: 1 });
    await expect(importRoster(desk.office, "alpha", fixture("encoding.csv"))).rejects.toThrow(
      /Nobody was imported.*Row 2: .*Save the roster as UTF-8/s,
    );
    expect(await listPlayers(desk.office, "alpha")).toHaveLength(1);
  });

  test.each([
    "Pawe³",
    "RenÃ©",
    "ZoÃ«",
    "Zo\ufffd",
    "?ucja",
    "Pawe?",
    "????",
    "Ren‚e",
    "Bo¿ena",
    "M╝ller",
    "Èâàí",
    "RenŽe",
  ])("is %s", async (name) => expect(await faultsIn(withName(name))).toContain("UTF-8"));

  test.each([
    "Seán O’Brien-D'Arcy, Jr.",
    "O´Neil",
    "Łucja „Lusia” Przykład",
    "JOÃO Gonçalves",
    "Mª Gal·la",
    "Þórður Päivää",
    "Nguyễn Thị Nhã",
    "Zoe\u0308",
    "Kaʻiulani",
    "Ann & Bob (the Smiths)",
    "山田 太郎",
    "ジョン・スミス",
    "김민준",
    "Иван Петров",
    "محمد عبد\u200cالله",
    "ג׳ורג׳",
    "प्रिया",
    "Sam ⚽",
  ])("is not %s", async (name) => expect(await faultsIn(withName(name))).toBe(""));

  test("has its like in an address, where some symbols belong", async () => {
    expect(await faultsIn("Name,Postal\nAda,ul. D³uga 5\nBob,№ 12½a N°b Street")).toMatch(/^Row 2: [^\n]*UTF-8[^\n]*$/);
  });
});

test("a row that runs away is refused, and so is a file of nothing but faults, without reading it all", async () => {
  await expect(read(`Name\tEmail\nAda\t"${"<div>[".repeat(60_000)}"x\n`)).rejects.toThrow("longer than 50 kB");
  expect((await read(`Name,Email\n${"Ada,nowhere\n".repeat(5000)}`)).faults.length).toBeLessThan(210);
});
