import { sumOf } from "../../base/batches.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { PAPERS } from "../../base/settings.ts";
import { formatTime, isoDay, parseZone } from "../../base/time.ts";
import { balanceText } from "../../kit/cover.ts";
import { includesFormat, parseFormats } from "../../press/formats.ts";
import { priceOfComingTurn } from "../accounts/billing.ts";
import { entriesOf } from "../accounts/ledger.ts";
import { absencesOf, hasLapsed } from "../games/absences.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { paceInWords } from "../games/pace.ts";
import { passwordMatches, setPasswords } from "../games/passwords.ts";
import { addressee, type Seat, seatById, seatLabel, turnOpenTo } from "../games/positions.ts";
import { deskPath } from "../games/reports.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { countedFor } from "../orders/order-file.ts";
import { noticeTo, postAnswer } from "../outbox/notifications.ts";
import { askFor } from "../people/paying.ts";
import { cleanName, setPreference } from "../people/people.ts";
import { referenceOf } from "../people/references.ts";
import { firstOpenTurn, goAway, type Leave, turnsInWords } from "../turns/away.ts";
import { calendarKeyOf } from "./calendars.ts";
import { isHeld, turnsOf } from "./own-reports.ts";
import { stillHeld } from "./passes.ts";

// A signed-in player's games, money and settings.

async function describeSeat(desk: Desk, seat: Seat) {
  const [{ game, number, name, over, person }, turn, deadline] = [seat, turnOpenTo(seat), deadlineFor(seat)];
  const [sent] = turn === null ? [] : (await countedFor(desk, seat.id, turn)).reverse();
  const away = (await absencesOf(desk, seat)).findLast(
    (one) => one.last >= Math.max(turn ?? 0, one.first) && !hasLapsed(one, desk.now()),
  );
  const issues = await desk.tx.gazette.findMany({
    where: { gameId: game.id },
    orderBy: { number: "desc" },
    select: { number: true, turn: true },
  });
  const { bot, rulebook } = engineOf(desk, game);
  return {
    game: game.name,
    title: titleOf(desk, game),
    player: number,
    name,
    path: deskPath(game.name, number),
    over,
    paused: game.paused,
    turn,
    takesOrders: turn !== null && !over,
    isDesign: turn === 0,
    pace: paceInWords(game),
    deadline: deadline &&
      !over && { at: deadline.at, text: formatTime(deadline.at, deadline.zone), isLocal: !person.zone },
    hasOrders: sent !== undefined,
    isFinal: seat.finalFor === turn,
    isHeld: seat.heldSince !== null,
    away: away ? turnsInWords(away) : null,
    hasComputer: bot !== undefined,
    hasRulebook: rulebook !== undefined,
    reports: (await turnsOf(desk, seat)).map((one) => ({ turn: one, isHeld: isHeld(seat, one) })),
    issues,
    calendarKey: calendarKeyOf(desk, seat),
  };
}

export const describeSeats = (office: Office, seats: readonly Seat[]) =>
  reading(office, async (desk) => {
    const described = [];
    for (const seat of seats) described.push(await describeSeat(desk, seat));
    return described.sort((a, b) => Number(a.over) - Number(b.over));
  });

/** All the seats are one person's. */
export const statementFor = (office: Office, [first, ...others]: readonly [Seat, ...Seat[]]) =>
  reading(office, async (desk) => {
    const { currency } = desk.settings;
    const entries = await entriesOf(desk, first.personId);
    const balance = sumOf(entries, ({ amount }) => amount);
    let coming = 0;
    for (const seat of [first, ...others].filter(({ over, turn }) => !over && turn !== null))
      coming += (await priceOfComingTurn(desk, seat)) ?? 0;
    const { pay } = askFor(desk, first.personId, coming - balance);
    return {
      lines: entries
        .toReversed()
        .map(({ at, note, amount }) => ({ day: isoDay(at), note, amount: formatMoney(amount, currency) })),
      balance: balanceText(balance, currency),
      coming: coming > 0 ? formatMoney(coming, currency) : null,
      due: coming > balance ? formatMoney(coming - balance, currency) : null,
      reference: referenceOf(first.personId),
      instructions: desk.settings.payment.instructions ?? null,
      link: pay?.link ?? null,
    };
  });

const FORMAT_WORDS = {
  html: "HTML, with pictures, in the mail",
  pdf: "A PDF",
  json: "JSON, for your own programs",
  client: "The desk as one file, which works offline",
  zip: "A game's own files in one zip file",
} as const;

export const preferencesOf = ({ settings }: Office, { person }: Seat) => ({
  email: person.email,
  zone: person.zone,
  publicName: person.ratedAs,
  papers: PAPERS.map((paper) => ({
    paper,
    words: paper === "a4" ? "A4" : "US letter",
    isChosen: paper === (person.paper ?? settings.reports.paper),
  })),
  formats: (Object.keys(FORMAT_WORDS) as (keyof typeof FORMAT_WORDS)[]).map((format) => ({
    format,
    words: FORMAT_WORDS[format],
    isChosen: includesFormat(person.formats, format),
  })),
});

/** The log has each change, so that the person's history shows it and a restore says that it is lost. */
const changing = <Result>(
  office: Office,
  signedIn: Seat,
  action: string,
  work: (desk: Desk, seat: Seat, id: number) => Promise<Result>,
) =>
  writing({ ...office, actor: "the player" }, async (desk) => {
    const seat = await stillHeld(desk, signedIn);
    const id = await logDecision(desk, {
      gameId: seat.gameId,
      personId: seat.personId,
      action,
      subject: `${seatLabel(seat)}, on the site`,
    });
    return work(desk, seat, id);
  });

export interface TypedPreferences {
  formats: string[];
  zone: string;
  paper: string;
  publicName: string;
}

export const changePreferences = (
  office: Office,
  signedIn: Seat,
  { formats, zone, paper, publicName }: TypedPreferences,
) =>
  changing(office, signedIn, "settings", (desk, { personId }) =>
    setPreference(desk, personId, {
      formats: parseFormats(["text", ...formats].join(" ")),
      zone: zone.trim() ? parseZone(zone) : null,
      paper: PAPERS.find((one) => one === paper),
      ratedAs: publicName.trim() ? cleanName(publicName) : null,
    }),
  );

/** The answer says what will happen, and what it costs. */
export const changeAbsence = (office: Office, signedIn: Seat, leave: Leave): Promise<string> =>
  changing(office, signedIn, "away", async (desk, seat, id) => {
    if (seat.turn === null) throw new UsageError("The game has not started yet.");
    const { said } = await goAway(desk, seat, leave, {
      open: await firstOpenTurn(desk, seat, desk.now()),
      at: desk.now(),
    });
    const letter = noticeTo(seat.person.name, { about: "away", game: seat.game.name, said });
    await postAnswer(desk, "request", `away/${id}`, seat.person, letter, null);
    return said.replace(" AWAY 0 calls it off.", "");
  });

/** The answer is the position with its new password, since the old one's sessions have ended. */
export async function changePassword(office: Office, signedIn: Seat, second: string, password: string): Promise<Seat> {
  if (!(await passwordMatches(second, signedIn.secondHash)))
    throw new TurnsheetError("wrong-password", "That is not your second password, which is in your welcome letter.");
  return changing(office, signedIn, "password", async (desk, seat, id) => {
    await setPasswords(desk, seat, password, null);
    const { game, player, name } = addressee(seat);
    await postAnswer(
      desk,
      "request",
      `password/${id}`,
      seat.person,
      noticeTo(name, { about: "password-changed", game, player }),
      null,
    );
    return seatById(desk, seat.id);
  });
}
