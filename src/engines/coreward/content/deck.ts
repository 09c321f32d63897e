import type { Dilemma } from "../rules/dilemmas/dilemma.ts";
import { deckOf } from "../rules/dilemmas/dilemma.ts";
import { ABOARD } from "./dilemmas/aboard.ts";
import { CHAINS_OF_CREWS } from "./dilemmas/chains-of-crews.ts";
import { CHAINS_OF_STATE } from "./dilemmas/chains-of-state.ts";
import { CHAINS_OF_VOYAGES } from "./dilemmas/chains-of-voyages.ts";
import { CHAINS_OF_WORLDS } from "./dilemmas/chains-of-worlds.ts";
import { COURT } from "./dilemmas/court.ts";
import { CROWN } from "./dilemmas/crown.ts";
import { DEEP_SPACE } from "./dilemmas/deep-space.ts";
import { ENVOYS } from "./dilemmas/envoys.ts";
import { ENVOYS_ANSWERED } from "./dilemmas/envoys-answered.ts";
import { FRONTIER } from "./dilemmas/frontier.ts";
import { HEARTLAND } from "./dilemmas/heartland.ts";
import { LANDFALL } from "./dilemmas/landfall.ts";
import { OUTSET } from "./dilemmas/outset.ts";
import { PORTS } from "./dilemmas/ports.ts";
import { VAULT } from "./dilemmas/vault.ts";

export const DILEMMAS: readonly Dilemma[] = [
  ABOARD,
  CHAINS_OF_CREWS,
  CHAINS_OF_STATE,
  CHAINS_OF_VOYAGES,
  CHAINS_OF_WORLDS,
  COURT,
  CROWN,
  DEEP_SPACE,
  ENVOYS_ANSWERED,
  ENVOYS,
  FRONTIER,
  HEARTLAND,
  LANDFALL,
  OUTSET,
  PORTS,
  VAULT,
].flat();

export const DECK = deckOf(DILEMMAS);
