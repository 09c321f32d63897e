import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import type { Engine } from "../../kit/engine.ts";
import type { World } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { newPasswords } from "../games/passwords.ts";
import type { Desk } from "../home/office.ts";
import { seatPlayer } from "./players.ts";

/**
 * Those who came with a world. Each keeps their password if the office can take it, and pays no entry fee. One with no
 * address, or another's, is left for the moderator to give one. The answer seats them, once the slow hashing is done.
 */
export async function adoptPlayers({ grammar }: Engine, players: World["players"]) {
  const addresses = new Set<string>();
  const adopted = await Promise.all(
    players.map(async ({ ownId, name, email = "", password }) => {
      const address = canonicalAddress(email);
      const isOwn = isAddress(address) && !addresses.has(address);
      addresses.add(address);
      const passwords = await newPasswords(grammar, password).catch(() => newPasswords(grammar));
      return { details: { ownId, name, email: isOwn ? address : undefined }, passwords };
    }),
  );
  return async (desk: Desk, game: Game): Promise<void> => {
    for (const { details, passwords } of adopted) await seatPlayer(desk, game, details, passwords);
  };
}
