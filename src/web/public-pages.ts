import { type Office, reading } from "../office/home/office.ts";
import { makeRulebook } from "../office/outbox/rulebooks.ts";
import { calendarOf } from "../office/site/calendars.ts";
import { gazetteOf } from "../office/site/gazettes.ts";
import { advertsIn, describePublicGame, publicGame } from "../office/site/public-games.ts";
import { sampleReport } from "../office/site/samples.ts";
import type { SignUp } from "../office/site/signing-up.ts";
import { type Frame, pageOf } from "./pages.ts";

// The pages that anybody may read. The site serves them, and "site export" writes the same as files.

export const HTML = "text/html; charset=utf-8";
export const CALENDAR = "text/calendar; charset=utf-8";

export interface PublicPage {
  type: string;
  content: string | Uint8Array;
  /** A report or a rulebook, with a style of its own. */
  isDocument?: boolean;
}

export async function frontPage(
  office: Office,
  reader: Frame["reader"],
  form?: { fault: string; typed: SignUp },
): Promise<string> {
  const games = await advertsIn(office);
  const [open, others] = [games.filter(({ isOpen }) => isOpen), games.filter(({ isOpen }) => !isOpen)];
  const withMail = open.map((one) => {
    const body = encodeURIComponent(`SIGNUP ${one.game}\r\nNAME your name\r\nEND\r\n`);
    return {
      ...one,
      isChosen: one.game === form?.typed.game,
      mailto: `mailto:${office.settings.address}?subject=${encodeURIComponent(`SIGNUP ${one.game}`)}&body=${body}`,
    };
  });
  const blank = { fault: null, typed: { game: "", name: "", email: "", alias: "" } };
  return pageOf(
    office,
    "front",
    { title: "Games by mail", root: reader === "file" ? "" : "/", reader },
    { open: withMail, others, ...blank, ...form },
  );
}

/** The files of a public game's folder. */
export async function filesOfGame(office: Office, name: string): Promise<string[]> {
  const game = await publicGame(office, name);
  if (!game) return [];
  const { hasRulebook, hasSample, hasDeadlines, issues } = await describePublicGame(office, game);
  const optional = [hasRulebook && "rulebook.html", hasSample && "sample.html", hasDeadlines && "deadlines.ics"];
  return [
    "index.html",
    ...optional.flatMap((file) => file || []),
    ...issues.map(({ number }) => `gazette-${number}.html`),
  ];
}

/** Null for a game that is not public, and for a file that it has not. */
export async function gamePage(
  office: Office,
  name: string,
  file: string,
  reader: Frame["reader"],
): Promise<PublicPage | null> {
  const game = await publicGame(office, name);
  if (!game) return null;
  const root = reader === "file" ? "../../" : "/";
  const document = (content: string | Uint8Array | null) =>
    content === null ? null : { type: HTML, content, isDocument: true };
  if (file === "deadlines.ics") return { type: CALENDAR, content: calendarOf(office, game) };
  if (file === "sample.html") return document(await sampleReport(office, game));
  if (file === "rulebook.html")
    return document(
      (await describePublicGame(office, game)).hasRulebook ? await makeRulebook(office, name, null) : null,
    );
  if (file === "index.html") {
    const facts = await describePublicGame(office, game);
    return {
      type: HTML,
      content: pageOf(office, "game", { title: `${facts.title}: ${name}`, root, reader }, { facts }),
    };
  }
  const number = Number(/^gazette-([1-9]\d{0,5})\.html$/.exec(file)?.[1] ?? 0);
  const issue = await reading(office, (desk) => gazetteOf(desk, game, "anybody", number));
  return (
    issue && {
      type: HTML,
      content: pageOf(office, "gazette", { title: `The ${issue.title} Gazette`, root, reader }, { issue }),
    }
  );
}
