import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { centsInCell, dayInCell } from "../../src/office/accounts/imports/cells.ts";
import { withdrawRefund } from "../../src/office/accounts/refunds.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { findSeat } from "../../src/office/games/positions.ts";
import { writing } from "../../src/office/home/office.ts";
import { accountsIn, referenceOf } from "../../src/office/people/references.ts";
import { anOffice, NO_BROWSER } from "../support/office.ts";

const NOW = "2027-04-20T12:00:00Z";
const [ONE, TWO] = [referenceOf(1), referenceOf(2)];

async function aPaidOffice(options = {}) {
  const desk = await anOffice({ at: NOW, env: { ...NO_BROWSER, TURNSHEET_NOW: NOW }, ...options });
  let files = 0;
  return Object.assign(desk, {
    take(content, ...flags) {
      const file = join(desk.home, `money-${++files}.csv`);
      writeFileSync(file, content);
      return desk.command("account", "import", file, ...flags);
    },
    balances: async () => [await desk.balance(1), await desk.balance(2)],
  });
}

const quoted = (...rows) => `\ufeff${rows.map((row) => `"${row.split("|").join('","')}"`).join("\r\n")}\r\n`;
const paypal = (...rows) =>
  quoted(
    "Date|Time|TimeZone|Name|Type|Status|Currency|Gross|Fee|Net|From Email Address|To Email Address|Transaction ID|Reference Txn ID|Note",
    ...rows.map((row) => row.replace("|", "|10:00:00|PDT|")),
  );
const PAID = "03/15/2027|Ann|General Payment|Completed|USD|10.00|-0.79|9.21|Player1@example.org|gm@example.org|1AA||";
const stripe = (...rows) =>
  [
    "id,Created date (UTC),Amount,Amount Refunded,Currency,Captured,Fee,Status,Customer Email,Description",
    ...rows,
  ].join("\n");

test("PayPal: the gross of completed payments, by reference before address, and nothing of the moderator's own", async () => {
  const desk = await aPaidOffice();
  const file = paypal(
    `03/20/2027|Ann|Payment Refund|Completed|USD|-4.00|0.00|-4.00|gm@example.org|else@example.org|1RR|1AA|`,
    PAID,
    `03/16/2027|Ann|Mobile Payment|Completed|USD|1,200.00|0.00|1,200.00|player1@example.org|gm@example.org|2BB||for ${TWO}`,
    "03/16/2027|Ann|General Payment|Pending|USD|5.00|0.00|5.00|player1@example.org|gm@example.org|3CC||",
    "03/17/2027||Bank Deposit to PP Account |Completed|USD|50.00|0.00|50.00||gm@example.org|4DD||",
    "03/17/2027|Shop|Website Payment|Completed|USD|-50.00|0.00|-50.00|gm@example.org|shop@example.org|5EE||",
    "03/18/2027|Shop|Payment Refund|Completed|USD|50.00|0.00|50.00|shop@example.org|gm@example.org|6FF|5EE|",
    "03/18/2027|Bo|General Payment|Completed|EUR|9.00|0.00|9.00|player2@example.org|gm@example.org|7GG||",
    "03/19/2027|Captain's aunt|General Payment|Completed|USD|3.00|0.00|3.00|aunt@example.org|gm@example.org|8HH||",
  );
  const counts = { recorded: 3, repeated: 0, unmatched: 2 };
  expect(await desk.take(file, "--dry-run")).toMatchObject(counts);
  expect([await desk.balances(), await desk.queue()]).toEqual([[0, 0], []]);
  expect(await desk.take(file)).toMatchObject(counts);
  expect(await desk.take(file)).toMatchObject({ recorded: 0, repeated: 5, unmatched: 0 });
  expect(await desk.balances()).toEqual([600, 120_000]);
  expect((await desk.command("account", "show", "1")).entries[0]).toMatchObject({
    at: "2027-03-15T12:00:00.000Z",
    ref: "1AA",
  });
  expect((await desk.queue()).map(({ summary }) => summary)).toEqual([
    "€9.00 from Bo on 2027-03-18: it is not in USD",
    "$3.00 from Captain's aunt on 2027-03-19: it has no reference or address that is known",
  ]);

  await desk.command("account", "pay", "2", "9.80", "--ref", "7gg");
  await desk.resolve("payment", "assign", { text: "2" });
  await desk.take(
    paypal("04/19/2027|Aunt|General Payment|Completed|USD|1.00|0.00|1.00|aunt@example.org|gm@example.org|9II||"),
  );
  expect([await desk.balance(2), await desk.queue()]).toEqual([121_380, []]);
});

test("a payment that PayPal calls refunded nets nothing, whichever file has the refund", async () => {
  const desk = await aPaidOffice();
  await desk.take(paypal(PAID.replace("Completed", "Refunded")));
  expect(await desk.balance()).toBe(0);
  await desk.take(
    paypal(
      "03/20/2027|Ann|Payment Refund|Completed|USD|-10.00|0.00|-10.00|gm@example.org|player1@example.org|1RR|1AA|",
    ),
  );
  expect(await desk.balance()).toBe(0);
});

test("Stripe: a charge's growing total of refunds is taken off once, and its balance report is read too", async () => {
  const desk = await aPaidOffice();
  const charge = (refunded) => `ch_1,2027-03-01 09:00:00,"12,50",${refunded},usd,true,0.66,Paid,player1@example.org,`;
  await desk.take(
    stripe(charge("0.00"), "ch_2,2027-03-02 09:00:00,7.00,0.00,usd,false,0.00,Failed,player2@example.org,"),
  );
  for (const refunded of ["2.50", "2.50", "4.00"]) await desk.take(stripe(charge(refunded)));
  expect(await desk.balances()).toEqual([850, 0]);

  const report = [
    "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,source_id,charge_id,customer_email",
    "txn_1,2027-03-01 09:00:00,usd,12.50,0.66,11.84,charge,ch_1,ch_1,player1@example.org",
    "txn_2,2027-03-03 09:00:00,usd,8.00,0.50,7.50,charge,ch_3,ch_3,player2@example.org",
    "txn_3,2027-03-04 09:00:00,usd,-3.00,0.00,-3.00,refund,re_1,ch_3,",
    "txn_4,2027-03-05 09:00:00,usd,-15.00,0.00,-15.00,payout,po_1,,",
  ];
  expect(await desk.take(report.join("\n"))).toMatchObject({ recorded: 2, repeated: 1, unmatched: 0 });
  expect(await desk.balances()).toEqual([850, 500]);
});

test.each([
  [
    "one signed column",
    `Date,Description,Amount,Balance\n2027-03-15,Fees ${ONE},7.50,90.00\n2027-03-16,Grocer,-20.00,70.00`,
  ],
  [
    "a title, and a column for each way",
    `Account 1234\n\nDate;Details;Paid out;Paid in\n15/03/2027;${ONE.toLowerCase()};;"7,50"\n16/03/2027;Grocer;20,00;\n;Total;20,00;7,50\n`,
  ],
  [
    "a word for the way",
    `Posting Date\tMemo\tAmount\tType\n15 Mar 27\tREF${ONE}\t$7.50\tCredit\n16 Mar 27\tGrocer\t$20.00\tDebit`,
  ],
  ["no headings", `"03/15/2027","7.50","*","","ZELLE FROM ANN ${ONE}"\n"03/16/2027","-20.00","*","","GROCER"`],
  ["UTF-16", Buffer.from(`\ufeffDate,Reference,Amount (USD)\r\n3/15/27,player1@example.org,7.5\r\n`, "utf16le")],
])("a bank's file with %s", async (_, file) => {
  const desk = await aPaidOffice();
  expect(await desk.take(file)).toMatchObject({ recorded: 1, unmatched: 0 });
  expect((await desk.command("account", "show", "1")).entries).toMatchObject([
    { amount: 750, at: "2027-03-15T12:00:00.000Z" },
  ]);
});

test("two like payments on one day both count, and neither again in an export that overlaps", async () => {
  const desk = await aPaidOffice();
  await desk.take(`Date,Description,Amount\n2027-03-15,${ONE},5.00\n2027-03-15,${ONE},5.00`);
  const later = `Date,Description,Amount\n16/03/2027,${ONE},5\n15/03/2027,${ONE},5\n15/03/2027,${ONE},5`;
  expect(await desk.take(later)).toMatchObject({ recorded: 1, repeated: 2 });
  expect(await desk.balance()).toBe(1500);
});

test("a payment that was typed in is not credited again by a file, or by its reference", async () => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "1", "10", "--date", "2027-03-16");
  await desk.command("account", "pay", "2", "4", "--ref", "2bb");
  expect(await desk.command("account", "pay", "1", "4", "--ref", " 2BB")).toMatchObject({
    error: { code: "repeated-payment" },
  });
  const file = paypal(
    PAID,
    "03/16/2027|Bo|General Payment|Completed|USD|4.00|0.00|4.00|player2@example.org|gm@example.org|2BB||",
  );
  expect(await desk.take(file)).toMatchObject({ recorded: 0, repeated: 1, unmatched: 1 });
  await desk.resolve("payment", "same");
  expect(await desk.take(paypal(PAID.replace("1AA", "3CC")))).toMatchObject({ recorded: 1 });
  expect(await desk.balances()).toEqual([2000, 400]);
});

test.each([
  [`Date,Memo,Amount\n03/04/2027,${ONE},5.00`, '"03/04/2027" could be 3 April 2027 or 4 March 2027'],
  [`Date,Memo,Amount\n2027-03-04,${ONE},5.00\n2027-03-05,x,five`, 'Row 3: "five" is not an amount'],
  [`Date,Memo,Amount\n2027-03-04,${ONE},5.00\n2027-02-30,x,1.00`, 'Row 3: "2027-02-30" is not a date'],
  [`Date,Memo,Amount\n13/03/2027,${ONE},5.00\n03/14/2027,x,1.00`, "with the day first"],
  [`Date,Memo,Amount\n2027-03-04,${ONE},5.00\n2029-03-04,x,1.00`, "in the future"],
  [`Date,Memo,Amount\n2027-03-04,${ONE},5,25`, "more cells than there are headings"],
  [`Date,Memo,Amount\n2027-03-04,${ONE},1.250`, "thousands or a fraction"],
  ["Name,Email\nAda,ada@example.org", "no export that Turnsheet knows"],
])("a faulty file changes nothing: %#", async (file, message) => {
  const desk = await aPaidOffice();
  expect((await desk.take(file)).error.message).toContain(message);
  expect(await desk.balances()).toEqual([0, 0]);
});

test("cells and references", () => {
  const amounts = ["(7.50)", "7.50-", "−7,50 €", "-$7.50", "$-7.50", "7.50 DR", "+1.234,50", "7.50CR", ""];
  expect(amounts.map(centsInCell)).toEqual([-750, -750, -750, -750, -750, -750, 123_450, 750, 0]);
  const dates = [
    "04.03.2027",
    "Mar 4, 2027",
    "4-Mar-27",
    "20270304",
    "2027-03-04T23:00:00Z",
    "3/4/27 9:15 PM",
    "4th March 2027",
  ];
  expect(new Set(dates.map((cell) => dayInCell(cell, "mdy")))).toEqual(new Set(["2027-03-04"]));
  expect(accountsIn(`x${referenceOf(12)}, ts-${referenceOf(123_456).slice(2)}`)).toEqual([12, 123_456]);
  expect(accountsIn(referenceOf(12).replace("12", "21"))).toEqual([]);
});

test("wherever money is asked for, the letter says how to pay; and a payment frees the held report", async () => {
  const desk = await aPaidOffice({ players: 0, started: false, game: { fees: "per-unit", creditLimit: "0" } });
  desk.office.settings.payment = {
    instructions: "Cheques to <the GM>",
    link: "https://pay.example.org/?a={amount}&r={reference}",
  };
  await desk.join(1);
  await startGame(desk.office, "alpha");
  await desk.play();
  const asking = (amount) =>
    `Cheques to <the GM> Quote your reference, ${ONE}, with any payment. To pay $${amount} now: https://pay.example.org/?a=${amount}&r=${ONE}`;
  const letters = await desk.lettersTo(1);
  for (const [subject, amount] of [
    ["Welcome", "7.00"],
    ["set-up report", "7.00"],
    ["is held", "7.00"],
    ["turn 1 report", "10.00"],
  ])
    expect(letters.find((letter) => letter.subject.includes(subject)).text).toContain(asking(amount));

  expect(await desk.take(paypal(PAID))).toMatchObject({ released: 1 });
  expect((await desk.report()).account).toEqual({
    currency: "USD",
    balance: 300,
    charged: 0,
    nextTurn: 300,
    reference: ONE,
  });
  await desk.deliver();
  expect((await desk.written()).find(({ subject }) => subject.includes("set-up")).html).toMatch(
    /&lt;the GM&gt;.*<a href="https:\/\/pay.example.org\/\?a(=|&#x3D;)7.00&amp;r/s,
  );
});

test("the summary has each month's income, debts and money paid ahead", async () => {
  const desk = await aPaidOffice({ game: { fees: "per-turn" } });
  await desk.command("account", "pay", "1", "25", "--date", "2027-02-10");
  await desk.command("account", "refund", "1", "5");
  expect((await desk.command("account", "summary")).months).toMatchObject([
    { month: "2027-02", received: 2500, paidBack: 0, income: 2500, charged: 0, debts: 0, paidAhead: 2500 },
    { month: "2027-03", received: 0, paidBack: 0, income: 0, charged: 0, debts: 0, paidAhead: 2500 },
    { month: "2027-04", received: 0, paidBack: 500, income: -500, charged: 2000, debts: 1000, paidAhead: 1000 },
  ]);
});

const bank = (...rows) => ["Date,Description,Amount,Transaction ID", ...rows].join("\n");
const reasons = async (desk) => (await desk.queue()).map(({ summary }) => summary.split(": ")[1]);

test("a row is not seen before because other money has its reference", async () => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "2", "1.00", "--ref", "1042");
  const file = bank(`2027-04-19,${ONE},40.00,1042`);
  expect(await desk.take(file)).toMatchObject({ recorded: 1, repeated: 0 });
  expect(await desk.take(file)).toMatchObject({ recorded: 0, repeated: 1, unmatched: 0 });
  expect((await desk.command("account", "show", "1")).entries).toMatchObject([{ amount: 4000, ref: "1042/2" }]);
  expect(await desk.balances()).toEqual([4000, 100]);
});

test.each([
  ["sum", `2027-04-19,${ONE},1.00,1042`, [100, 100]],
  ["person", `2027-04-19,${TWO},40.00,1042`, [0, 4100]],
])("a row that shares a reference and only its %s is queued, once", async (_, row, balances) => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "2", "1.00", "--ref", "1042");
  expect(await desk.take(bank(row))).toMatchObject({ repeated: 0, unmatched: 1 });
  expect(await reasons(desk)).toEqual(["its reference is also that of an entry on account 2"]);
  await desk.resolve("payment", "record");
  expect(await desk.take(bank(row))).toMatchObject({ repeated: 1, unmatched: 0 });
  expect(await desk.balances()).toEqual(balances);
});

test("a typed reference does not answer a queued row of another sum", async () => {
  const desk = await aPaidOffice();
  await desk.take(bank("2027-04-19,Somebody,40.00,1042"));
  expect(await desk.command("account", "pay", "2", "1", "--ref", "1042")).toMatchObject({
    error: { code: "repeated-payment" },
  });
  expect(await desk.queue()).toHaveLength(1);
  await desk.command("account", "pay", "2", "40", "--ref", "1042");
  expect(await desk.take(bank("2027-04-19,Somebody,40.00,1042"))).toMatchObject({ repeated: 1 });
  expect([await desk.balances(), await desk.queue()]).toEqual([[0, 4000], []]);
});

test("a row is known again after it was entered in our currency, before or after, or given to somebody else", async () => {
  const desk = await aPaidOffice();
  const euros = (id) => PAID.replace("USD", "EUR").replace("1AA", id);
  await desk.command("account", "pay", "1", "10.90", "--ref", "E1");
  await desk.command("account", "pay", "1", "10", "--date", "2027-03-15");
  const file = paypal(euros("E1"), euros("E2"), PAID);
  expect(await desk.take(file)).toMatchObject({ repeated: 1, unmatched: 2 });
  await desk.command("account", "pay", "1", "10.80", "--ref", "E2");
  await desk.resolve("payment", "assign", { text: "2" });
  expect(await desk.take(file)).toMatchObject({ recorded: 0, repeated: 3, unmatched: 0 });
  expect(await desk.balances()).toEqual([3170, 1000]);
});

test.each([
  ["same", 1200],
  ["record", 2400],
])("assigning a row that may have been typed in asks first: %s", async (answer, balance) => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "2", "12");
  await desk.take(bank("2027-04-19,aunt@example.org,12.00,A1"));
  expect(await desk.resolve("payment", "assign", { text: "2" })).toMatchObject({
    resolved: false,
    message: expect.stringContaining("it may be what you entered"),
  });
  expect(await desk.balance(2)).toBe(1200);
  await desk.resolve("payment", answer);
  expect([await desk.balance(2), await desk.queue()]).toEqual([balance, []]);
  expect(await desk.take(bank("2027-04-20,aunt@example.org,3.00,A2"))).toMatchObject({ recorded: 1 });
});

test("what was typed in under a reference of the moderator's own is not credited again, and typing after a file warns", async () => {
  const desk = await aPaidOffice();
  for (const ref of ["cheque-1041", "cheque-1042"])
    expect(await desk.command("account", "pay", "2", "7.50", "--date", "2027-04-10", "--ref", ref)).toMatchObject({
      warnings: [],
    });
  const file = bank(`2027-04-11,${TWO},7.50,B1`, `2027-04-11,${TWO},7.50,B2`, `2027-04-11,${ONE},5.00,B3`);
  expect(await desk.take(file)).toMatchObject({ recorded: 1, unmatched: 2 });
  await desk.resolve("payment", "same");
  await desk.resolve("payment", "same");
  expect(await desk.balances()).toEqual([500, 1500]);
  expect((await desk.command("account", "pay", "1", "5")).warnings).toEqual([
    expect.stringContaining("has $5.00 for them on 2027-04-11"),
  ]);
  expect((await desk.command("account", "pay", "1", "5", "--date", "2027-01-01")).warnings).toEqual([]);
  expect((await desk.command("account", "pay", "1", "5", "--date", "2027-01-01")).warnings).toEqual([
    expect.stringContaining("You have typed in $5.00 for them on 2027-01-01 too"),
  ]);
});

const REFUNDED = PAID.replace("Completed", "Refunded");
const EARLIER = PAID.replace("03/15", "03/14").replace("10.00", "30.00").replace("1AA", "0ZZ");
const refundOf = (sum, id = "1RR") =>
  `03/20/2027|Ann|Payment Refund|Completed|USD|-${sum}|0.00|-${sum}|gm@example.org|player1@example.org|${id}||`;

test.each([
  ["in one file", [[refundOf("10.00"), REFUNDED]], 0],
  ["in files that overlap", [[REFUNDED], [REFUNDED, refundOf("10.00")], [refundOf("10.00")]], 0],
  ["after its payment was completed", [[PAID], [refundOf("10.00")], [REFUNDED, refundOf("10.00")]], 0],
  ["in a later file", [[REFUNDED], [refundOf("10.00")]], 1],
  ["in an earlier file", [[refundOf("10.00")], [REFUNDED]], 1],
  ["in parts", [[REFUNDED, refundOf("4.00"), refundOf("6.00", "2RR")]], 1],
])("a refund that names no payment is taken off once: %s", async (_, files, queued) => {
  const desk = await aPaidOffice();
  for (const rows of [...files, ...files]) await desk.take(paypal(EARLIER, ...rows));
  expect([await desk.balance(), await reasons(desk)]).toEqual([
    3000,
    Array(queued).fill(expect.stringContaining("may have been taken off")),
  ]);
});

test("a refund is offered once, though accounts are merged and the last turn is run again", async () => {
  const desk = await aPaidOffice({ game: { fees: "season", lastTurn: 1 } });
  await desk.play();
  const offered = (await desk.queue()).filter(({ kind }) => kind === "refund");
  await desk.command("account", "merge", "1", "2", "--yes");
  await desk.rerun();
  await desk.release();
  expect([offered.length, (await desk.queue()).filter(({ kind }) => kind === "refund")]).toEqual([2, offered]);

  await writing(desk.office, async (at) => withdrawRefund(at, await findSeat(at, "alpha", 1), new Date(0)));
  expect((await desk.queue()).filter(({ kind }) => kind === "refund")).toEqual(offered.slice(1));
});

const detailed = (...rows) => ["Details,Posting Date,Description,Amount", ...rows].join("\n");

test("a slow cheque, either way, is not counted twice; nor does a debit make a debt unasked", async () => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "1", "30", "--date", "2027-01-02");
  await desk.command("account", "pay", "2", "12.70", "--date", "2027-03-02", "--ref", "cheque-77");
  await desk.command("account", "refund", "1", "10", "--date", "2027-01-18");
  const slow = detailed(`CREDIT,03/16/2027,PIKE ${TWO},12.70`, `DEBIT,04/18/2027,MARSH ${ONE},-10.00`);
  expect(await desk.take(slow)).toMatchObject({ recorded: 0, unmatched: 2 });
  expect((await desk.item("payment")).summary).toContain(`from PIKE ${TWO}`);
  for (const _ of [1, 2]) await desk.resolve("payment", "same");
  const later = detailed(`CREDIT,04/16/2027,PIKE ${TWO},12.70`, `CREDIT,04/16/2027,MARSH ${ONE},30.00`);
  expect(await desk.take(later)).toMatchObject({ recorded: 2 });

  await desk.command("account", "charge", "2", "20");
  expect((await desk.take(detailed(`DEBIT,04/19/2027,PIKE ${TWO},-6.00`))).rows[0].why).toContain("in debt");
  expect(await desk.balances()).toEqual([5000, 540]);
});

test("the summary has the providers' fees, once each and only of money that is in an account", async () => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "2", "5", "--date", "2027-03-16", "--ref", "2BB");
  const file = paypal(
    PAID,
    "03/16/2027|Bo|General Payment|Completed|USD|5.00|-0.50|4.50|player2@example.org|gm@example.org|2BB||",
    "03/19/2027|Aunt|General Payment|Completed|USD|3.00|-0.40|2.60|aunt@example.org|gm@example.org|3CC||",
    "04/02/2027|Ann|Payment Refund|Completed|USD|-4.00|0.12|-3.88|gm@example.org|player1@example.org|1RR|1AA|",
  );
  const months = async () =>
    (await desk.command("account", "summary")).months.map((one) => [one.income, one.providerFees, one.netIncome]);
  for (const _ of [1, 2]) await desk.take(file);
  expect(await months()).toEqual([
    [1500, 129, 1371],
    [-400, -12, -388],
  ]);
  await desk.resolve("payment", "assign", { text: "2" });
  await desk.take(stripe("ch_1,2027-04-05 09:00:00,12.50,2.50,usd,true,0.66,Paid,player1@example.org,"));
  expect(await months()).toEqual([
    [1800, 169, 1631],
    [600, 54, 546],
  ]);
  expect(await desk.balances()).toEqual([1600, 800]);
});

test("a payment that is taken back leaves the summary, frees its reference, and is no double of a later row", async () => {
  const desk = await aPaidOffice();
  const account = (...words) => desk.command("account", ...words);
  await account("pay", "1", "100", "--date", "2027-03-15", "--ref", "1AA");
  await account("pay", "1", "10", "--date", "2027-03-15");
  for (const entry of ["1", "2"]) await account("take-back", "1", entry, "--reason", "Mistyped");
  expect((await account("summary")).months[0]).toMatchObject({ received: 0, income: 0, charged: 0, paidAhead: 0 });
  for (const [who, entry] of [
    ["1", "1"],
    ["1", "3"],
    ["2", "1"],
    ["1", "99"],
  ])
    expect((await account("take-back", who, entry)).status).not.toBe(0);
  expect(await desk.take(paypal(PAID))).toMatchObject({ recorded: 1, unmatched: 0 });

  expect((await account("pay", "1", "10", "--date", "2027-03-15")).warnings[0]).toContain("account take-back 1 6");
  // The imported one of the two: its row, and so its fee, pass to the other.
  await account("take-back", "1", "5");
  expect((await account("summary")).months[0]).toMatchObject({ received: 1000, providerFees: 79, charged: 0 });
  await account("take-back", "1", "6");
  expect(await desk.take(paypal(PAID))).toMatchObject({ recorded: 0, repeated: 1 });
  expect((await account("summary")).months[0]).toMatchObject({ received: 0, providerFees: 0 });
  await account("pay", "2", "10", "--date", "2027-03-15", "--ref", "1AA");
  expect(await desk.balances()).toEqual([0, 1000]);
});

test("a row that shared its ID with a payment since taken back is still known", async () => {
  const desk = await aPaidOffice();
  await desk.command("account", "pay", "2", "3", "--ref", "1AA");
  expect(await desk.take(paypal(PAID))).toMatchObject({ recorded: 1 });
  await desk.command("account", "take-back", "2", "1");
  expect(await desk.take(paypal(PAID))).toMatchObject({ recorded: 0, repeated: 1 });
});
