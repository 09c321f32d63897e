import { expect, onTestFinished, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { aFolder, aMail, ordersMail } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

/** The whole loop through the built command, against whichever IMAP server is given. */
export function mailJourney(startImap) {
  test("mailed orders come back as a receipt, and as a report whose PDF shows the ship's new name and place", async () => {
    const [imap, smtp] = await Promise.all([startImap(), startSmtp()]);
    onTestFinished(() => Promise.all([imap.stop(), smtp.stop()]));
    const home = aFolder();
    const run = async (...args) => {
      const { status, stdout, stderr } = await turnsheet(home, [...args, "--json"]);
      expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
      return JSON.parse(stdout);
    };

    await imap.deliver(aMail("Lunch on Tuesday?", { From: "friend@example.org" }), new Date(Date.now() - 86_400_000));
    await run("init", "--address", "gm@example.org", "--imap", imap.url, "--smtp", smtp.url);
    await run("game", "new", "alpha", "--seed", "journey");
    expect(
      await run(
        "player",
        "add",
        "alpha",
        "--name",
        "Ada",
        "--email",
        "player1@example.org",
        "--password",
        "quartz-heron",
      ),
    ).toEqual({ player: 1, account: 1 });
    await run("player", "add", "alpha", "--name", "Silent", "--email", "player2@example.org");
    await run("game", "start", "alpha");
    expect(await run("mail", "poll")).toEqual({ messages: [], passedOver: 1 });

    const setUp = await run("report", "alpha", "1", "--format", "json");
    const [hex] = setUp.ships[0].reachable;
    const star = setUp.systems.find((system) => system.hex === hex).name;
    await imap.deliver(
      ordersMail(1, `SHIP 1 / NAME "Étoile du Nord" / MOEV ${hex} / MOVE ${hex} / SURVEY`, {
        "Message-ID": "<orders@example.org>",
      }),
    );

    const refused = await turnsheet(home, ["mail", "poll", "--json"], { TURNSHEET_IMAP_PASSWORD: "wrong" });
    expect([refused.status, JSON.parse(refused.stdout).error.code]).toEqual([1, "login-failed"]);
    expect((await run("mail", "poll")).messages).toMatchObject([{ outcome: "orders" }]);
    expect((await run("mail", "poll")).messages).toEqual([]);
    expect(await run("orders", "show", "alpha", "1")).toMatchObject({
      turn: 1,
      orders: ["SHIP 1", 'NAME "Étoile du Nord"', `MOVE ${hex}`, "SURVEY"],
      problems: [{ line: 4, code: "unknown-order" }],
    });

    expect(await run("turn", "run", "alpha")).toMatchObject({ turn: 1, missing: [2] });
    expect(await run("turn", "release", "alpha")).toMatchObject({ turn: 1 });
    expect(smtp.received).toEqual([]);
    await run("mail", "send");

    const mailTo = (address) => smtp.received.filter(({ recipient }) => recipient === address);
    const [welcome, , receipt, report] = mailTo("player1@example.org");
    expect(welcome.text).toContain("Password: quartz-heron");
    expect(receipt.text).toContain("Line 4: MOEV: did you mean MOVE?");
    expect(receipt.inReplyTo).toBe("<orders@example.org>");
    const pdf = await readPdf(report.attachments.find(({ mimeType }) => mimeType === "application/pdf").content);
    expect(pdf.text).toContain("Ship 1: Étoile du Nord");
    expect(pdf.text).toContain(`At ${star} (${hex})`);
    for (const form of [receipt.text, report.text, report.html, pdf.text]) expect(form).not.toContain("quartz-heron");
    expect(mailTo("player2@example.org").at(-1).text).toContain("No usable orders came from you");

    expect((await run("mail", "poll", "--all")).messages.map(({ outcome }) => outcome)).toEqual([
      "correspondence",
      "duplicate",
    ]);
    expect((await run("mail", "send")).messages).toEqual([]);
  });
}
