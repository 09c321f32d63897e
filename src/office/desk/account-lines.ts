import { oneLine } from "../../base/text.ts";
import type { accountOf } from "../accounts/accounts.ts";

export function accountLines(account: Awaited<ReturnType<typeof accountOf>>): string[] {
  const { reference, addresses, postal, abroad, ratedAs, positions } = account;
  return [
    addresses.length > 0 && `E-mail: ${addresses.join(", also ")}`,
    postal && `Post: ${oneLine(postal.replaceAll("\n", ", "))}${abroad ? " (abroad)" : ""}`,
    positions.length > 0 && `Plays: ${positions.map(({ game, player }) => `${game} ${player}`).join(", ")}`,
    ratedAs && `Rated as: ${ratedAs}`,
    `Reference for payments: ${reference}`,
  ].flatMap((line) => line || []);
}
