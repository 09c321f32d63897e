import { listOf, ordinal, several } from "../../../../kit/index.ts";
import { TURNS_OF_OCCUPATION } from "../../rules/conquest/invasion.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { ConquestEvent, Ending, EndingEvent, HazardEvent } from "../../rules/events.ts";
import { WARD } from "../../rules/galaxy/realms.ts";
import { teamOf } from "../../rules/house.ts";
import type { View } from "../../rules/view.ts";
import { companies, given } from "../../rules/words.ts";
import { winnerWords } from "./glory.ts";
import { armyName } from "./invasions.ts";
import type { News } from "./words.ts";
import { coloniesIn, inTurn, orTogether, playerName, starName, toldIn, type Wordings } from "./words.ts";

function teamNews(winner: number, name: string, teams: number, { player }: View): News {
  const hasWon = teamOf(winner, teams) === teamOf(player, teams);
  return {
    weight: 12,
    headline: hasWon ? "Your team has won" : `${name}'s team has won`,
    text: `The game is over, and ${hasWon ? "your team" : `the team of ${name} (player ${winner})`} has won it. Thank you for playing.`,
  };
}

const ENDINGS: Record<Ending, (view: View) => string> = {
  "last-turn": ({ turn, terms }) => `Turn ${turn} was the last, and the ${winnerWords(terms)} wins`,
  worlds: ({ terms }) => `An empire holds ${terms.winningWorlds} worlds`,
  closed: ({ terms }) => `The moderator has closed it, and the ${winnerWords(terms)} wins`,
  vault: () => "The Vault is open, and the race is won",
  "last-standing": () => "No rival is left standing",
};

function placeText({ ranking, player }: View): string {
  const own = ranking?.table.find((row) => row.player === player);
  return own && ranking ? `${ordinal(own.rank)} of ${ranking.players}` : "unranked";
}

/** Conquest, the Wardens, and how empires and games end. */
export const WAR_WORDINGS: Wordings<(ConquestEvent | HazardEvent | EndingEvent)["type"]> = {
  blockaded: orTogether(
    ({ hex, by, owner }, view) =>
      by === view.player
        ? {
            weight: 7,
            headline: `${starName(view, hex)} is cut off`,
            text: inTurn(
              view,
              `Your ships blockaded ${placeName(view, hex)}, which earned ${playerName(view, owner)} nothing.`,
              `With ${placeName(view, hex)} blockaded, ${playerName(view, owner)} had nothing from it.`,
              `You kept ${placeName(view, hex)} blockaded, and its earnings from ${playerName(view, owner)}.`,
              `Not a credit reached ${playerName(view, owner)} from ${placeName(view, hex)}, which you have blockaded.`,
            ),
          }
        : {
            weight: 8.6,
            headline: `${starName(view, hex)} under blockade`,
            text: inTurn(
              view,
              `Ships of ${playerName(view, by)} blockaded ${placeName(view, hex)}, so it earned, built and traded nothing.`,
              `${placeName(view, hex)} earned and built nothing, blockaded by ${playerName(view, by)}.`,
              `All work stood still on ${placeName(view, hex)}, which ${playerName(view, by)} blockaded.`,
              `Blockaded by ${playerName(view, by)}, ${placeName(view, hex)} could not earn, build or trade.`,
            ),
          },
    (all, view) => {
      const places = (isOwn: boolean): string =>
        listOf(all.filter(({ by }) => (by === view.player) === isOwn).map(({ hex }) => placeName(view, hex)));
      const [theirs, ours] = [places(true), places(false)];
      return {
        weight: ours ? 8.6 : 7,
        headline: ours ? "Worlds under blockade" : "The blockade tightens",
        text: given([ours && `Blockaded, and earning nothing: ${ours}`, theirs && `Blockaded by you: ${theirs}`]).join(
          " | ",
        ),
      };
    },
  ),
  "ground-battle"({ cause, hex, attackers, defenders, taken }, view) {
    if (taken) return null;
    const [place, star] = [placeName(view, hex), starName(view, hex)];
    if (cause === "revolt")
      return {
        weight: 8.4,
        headline: `A rising on ${star}`,
        text: `Your garrison put down a rising on ${place}, ${defenders.lost > 0 ? `and lost ${companies(defenders.lost)}` : "without loss"}.`,
      };
    return attackers.player === view.player
      ? {
          weight: 9.1,
          headline: `Thrown back from ${star}`,
          text: `${inTurn(view, `Your landing on ${place} failed`, `${place} was not taken`, `Your warriors were thrown back from ${place}`, `The invasion of ${place} came to nothing`)}: you lost ${attackers.lost} of ${companies(attackers.warriors)}, and the rest are back aboard.`,
        }
      : {
          weight: 9.1,
          headline: `${star} holds`,
          text: `${place} ${inTurn(view, "threw back an invasion by", "held out against", "beat off a landing by", "was too much for")} ${armyName(view, attackers)}.`,
        };
  },
  "world-won"({ colony, hex, from, how, occupied }, view) {
    const place = placeName(view, hex);
    const whom = from === null ? "its natives" : playerName(view, from);
    const needed = view.colonies.find(({ number }) => number === colony.number)?.garrisonNeeded;
    const hold =
      occupied && needed
        ? `: its people are subjects, who earn half, and need ${companies(needed)} to hold them down for ${TURNS_OF_OCCUPATION} turns, and more as they grow`
        : "";
    const deed =
      how === "revolt"
        ? `${place} rose against ${whom} and came back to you`
        : `${inTurn(view, "You took", "Your warriors took", "You have won", "Your landing wrested")} ${place} from ${whom}`;
    return {
      weight: 9.3,
      headline: `${starName(view, hex)} is yours`,
      text: `${deed}, as colony ${colony.number}${hold}.`,
    };
  },
  "world-lost"({ colony, hex, to, how }, view) {
    const fate =
      how === "invasion" ? "fell to" : `rose against you, and ${to === null ? "is free again" : "went back to"}`;
    return {
      weight: 9.4,
      headline: `${colony.name} is lost`,
      text: `Colony ${colony.number}, on ${placeName(view, hex)}, ${fate}${to === null ? "" : ` ${playerName(view, to)}`}.`,
    };
  },
  unrest: orTogether(
    ({ colony, garrison, needed }) => ({
      weight: 6.5,
      under: "Heard",
      text: `unrest on ${colony.name}, which has ${garrison} of the ${companies(needed)} that it needs`,
    }),
    (all) => ({ weight: 6.5, under: "Heard", text: `unrest on ${coloniesIn(all)}, for want of garrisons` }),
  ),
  pacified: ({ colony }) => ({
    weight: 5.5,
    headline: `Peace on ${colony.name}`,
    text: `The people of ${colony.name} have settled down. It earns in full, and needs no garrison.`,
  }),
  ...toldIn("the moderator's log", "wardens-woke"),
  trespassed: ({ hex, core }, view) => ({
    weight: 8.9,
    headline: "Something wakes at the core",
    text: `When your ship reached ${placeName(view, hex)}, every band filled with one signal from ${core}. The Wardens are awake. They fire on any ship, and take any world that is settled within ${WARD} hexes of the core.`,
  }),
  census: (_census, view) => ({ weight: 5.2, text: `The census puts you ${placeText(view)}.` }),
  "in-exile": ({ turnsLeft }) => ({
    weight: 9.5,
    headline: "An empire in exile",
    text: `You have no world. Settle, convert or take one within ${several(turnsLeft, "turn")}, or you are out of the game.`,
  }),
  eliminated: (_event, view) => ({
    weight: 11,
    headline: "The end of your empire",
    text: `With no world left, your empire has come to its end, in the ${placeText(view).replace(" of", " place of")}. This is your last report until the game's final one. Thank you for playing.`,
  }),
  "rival-eliminated": ({ player }, view) => ({
    weight: 6.5,
    text: `The empire of ${playerName(view, player)} is no more.`,
  }),
  "game-ended": ({ ending, winner, name }, view) =>
    view.terms.teams
      ? teamNews(winner, name, view.terms.teams, view)
      : {
          weight: 12,
          headline: winner === view.player ? "You have won" : `${name} has won`,
          text: `The game is over. ${ENDINGS[ending](view)}: ${winner === view.player ? "you are" : `${name} (player ${winner}) is`} the winner.${winner === view.player ? "" : ` You finished ${placeText(view)}.`} Thank you for playing.`,
        },
};
