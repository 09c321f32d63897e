import { refusalSummary } from "../../queue/remarks.ts";
import type { Letter } from "./letter.ts";
import { gameNamedIn } from "./letter.ts";
import { wordNotice } from "./notices.ts";
import { verdictOn } from "./receipt.ts";

const OTHERS = {
  welcome: "Welcome letter",
  password: "New password",
  deputy: "Password as a deputy",
  moved: "Word that their address has changed",
  gazette: "Gazette",
  help: "Help",
  rules: "Rules",
  stranger: "No orders were taken",
};

/** For a list, in which it would be too slow to write each letter out. */
export function letterInBrief(letter: Letter): string {
  switch (letter.kind) {
    case "notice":
      return wordNotice(letter.notice, { withoutOrders: "" })[0];
    case "reply":
      return `${letter.subject}: ${letter.text}`;
    case "receipt":
      return `${letter.game} turn ${letter.turn}: ${verdictOn(letter)}`;
    case "refusal":
      return `Refused: ${refusalSummary(letter.reason)}`;
    case "results":
      return `${letter.game}: ${letter.results.join(" ")}`;
    default:
      return [gameNamedIn(letter), OTHERS[letter.kind]].filter(Boolean).join(": ");
  }
}
