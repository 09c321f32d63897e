import type { Dice } from "../../../../kit/dice.ts";
import { foretell } from "../dilemmas/saga.ts";
import type { Hex } from "../galaxy/hex.ts";
import { CENTRE, distance } from "../galaxy/hex.ts";
import { songIn, VERSES } from "../house.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { amendAnnals, annalsOf, chronicle } from "./annals.ts";
import type { VerseSource } from "./events.ts";
import { amendRenown, giveGlory, renownOf } from "./renown.ts";
import { WEIGHTS } from "./state.ts";

export const GLORY_FOR_A_VERSE = 3;
export const GLORY_FOR_THE_VAULT = { first: 25, later: 10 };
/** The throw for a place to hold a verse. */
export const HOLDS_A_VERSE = { ruins: 2, peoples: 6, wardens: 2 };

export type Keeper = keyof typeof HOLDS_A_VERSE;

/** Which verses are whose differs with the seed. */
export function versesKeptBy(run: Run, keeper: Keeper): number[] {
  const all = Array.from({ length: VERSES }, (_, index) => index + 1);
  const verses = run.lastingDice("song", "galaxy").shuffle("verse", all);
  return keeper === "ruins" ? verses.slice(0, 3) : keeper === "peoples" ? verses.slice(3, 6) : verses.slice(6);
}

/** A verse of the ruins' and one of the peoples', which this player can have only from another. */
export function versesLostOn(run: Run, player: number): number[] {
  const dice = run.lastingDice("deafness", keyOf("empire", player));
  return [dice.pick("verse", versesKeptBy(run, "ruins")), dice.pick("verse", versesKeptBy(run, "peoples"))];
}

/** False if the player knew it already. */
export function learnVerse(run: Run, player: number, verse: number, source: VerseSource): boolean {
  const { verses } = renownOf(run, player);
  if (verses.includes(verse)) return false;
  amendRenown(run, player, { verses: [...verses, verse].sort() });
  if (source.kind !== "taught" && source.kind !== "spoils") giveGlory(run, player, "discovery", GLORY_FOR_A_VERSE);
  run.emit(player, { type: "verse-learnt", verse, source, known: verses.length + 1 });
  return true;
}

/** Each place holds the same verse for everybody, or none. */
export function listenAt(run: Run, player: number, hex: Hex, keeper: Keeper): void {
  const { heardAt, verses, unread = [] } = renownOf(run, player);
  const dice = run.lastingDice(`verse-of-${keeper}`, hex);
  if (heardAt.includes(hex) || !dice.succeeds("verse", HOLDS_A_VERSE[keeper])) return;
  amendRenown(run, player, { heardAt: [...heardAt, hex] });
  const verse = dice.pick("verse", versesKeptBy(run, keeper));
  if (verses.includes(verse) || unread.includes(verse)) return;
  if (!versesLostOn(run, player).includes(verse)) return void learnVerse(run, player, verse, { kind: keeper, hex });
  amendRenown(run, player, { unread: [...unread, verse] });
  run.emit(player, { type: "verse-unread", verse, hex });
}

/** One that the player could have found. False if none is left. */
export function chanceOnVerse(run: Run, player: number, dice: Dice): boolean {
  const barred = [...renownOf(run, player).verses, ...versesLostOn(run, player)];
  const left = [...versesKeptBy(run, "ruins"), ...versesKeptBy(run, "peoples")].filter((one) => !barred.includes(one));
  return left.length > 0 && learnVerse(run, player, dice.pick("verse", left), { kind: "chance" });
}

/** A conquered world's archives give up one of its old ruler's. */
export function plunderVerse(run: Run, player: number, from: number): void {
  const { verses } = renownOf(run, player);
  const verse = renownOf(run, from).verses.find((one) => !verses.includes(one));
  if (verse) learnVerse(run, player, verse, { kind: "spoils", player: from });
}

/** All who open it in the same turn are the first. */
export function singAtVault(run: Run, player: number): void {
  const { verses, hasOpenedVault } = renownOf(run, player);
  const { toOpen, earshot } = songIn(run.terms);
  if (hasOpenedVault || verses.length < toOpen) return;
  const ship = run.world
    .ownedBy("ship", player)
    .find(({ hex, key }) => distance(hex, CENTRE) <= earshot && !run.drivenOff.has(key));
  if (!ship) return;
  const isFirst = !run.world.original("annals")?.annals.singers.length;
  const glory = GLORY_FOR_THE_VAULT[isFirst ? "first" : "later"];
  amendRenown(run, player, { hasOpenedVault: true });
  giveGlory(run, player, "discovery", glory);
  run.emitFor(ship, { type: "vault-opened", isFirst, glory });
  foretell(run, player, { kind: THE_VAULT, turn: run.turn, subject: { about: "ship", number: ship.number } });
  const deed = isFirst ? "was the first to sing open" : "came in turn to";
  chronicle(run, player, `{name} ${deed} the Vault of the Elders, at the core.`, WEIGHTS.historic);
  if (!isFirst) return;
  amendAnnals(run, { singers: [...annalsOf(run).singers, player] });
  const others = run.world.get("rim").players.filter((other) => other !== player);
  run.emit(others, { type: "vault-heard", player, name: run.empire(player).name });
}

export const THE_VAULT = "the-vault";
