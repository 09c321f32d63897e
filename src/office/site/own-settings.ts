import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { PAPERS } from "../../base/settings.ts";
import { parseZone } from "../../base/time.ts";
import { includesFormat, parseFormats } from "../../press/formats.ts";
import { passwordMatches, setPasswords } from "../games/passwords.ts";
import { addressee, type Seat, seatById, seatLabel } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { noticeTo, postAnswer } from "../outbox/notifications.ts";
import { cleanName, setPreference } from "../people/people.ts";
import { firstOpenTurn, goAway, type Leave } from "../turns/away.ts";
import { stillHeld } from "./passes.ts";

const FORMAT_WORDS = {
  html: "HTML, with pictures, in the mail",
  pdf: "A PDF",
  json: "JSON, for your own programs",
  client: "The desk as one file, which works offline",
  zip: "A game's own files in one zip file",
} as const;

/** With `typed`, the form as it was refused. */
export const preferencesOf = ({ settings }: Office, { person }: Seat, typed?: TypedPreferences) => ({
  email: person.email,
  zone: typed?.zone ?? person.zone,
  publicName: typed?.publicName ?? person.ratedAs,
  papers: PAPERS.map((paper) => ({
    paper,
    words: paper === "a4" ? "A4" : "US letter",
    isChosen: paper === (typed?.paper ?? person.paper ?? settings.reports.paper),
  })),
  formats: (Object.keys(FORMAT_WORDS) as (keyof typeof FORMAT_WORDS)[]).map((format) => ({
    format,
    words: FORMAT_WORDS[format],
    isChosen: typed?.formats.includes(format) ?? includesFormat(person.formats, format),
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
