import type { Message } from "../../mail/message.ts";
import { hashOpenedBy, isPlaceholder } from "../games/passwords.ts";
import { type Grammars, type Seat, seatsAt, seatsWhere } from "../games/positions.ts";
import { releasedReport } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";
import { type Block, masked } from "../orders/blocks.ts";

// Orders in a game's own form, whose heading has only a number and a password.

/** Each narrows the choice, unless it would leave none. */
const narrowed = (seats: Seat[], ...tests: ((seat: Seat) => unknown)[]): Seat[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), seats);

/** With the game and player that it is for: by its password, or else by its sender. Of two that fit, it is neither's. */
export async function tiedToSeat(office: Office, block: Block, message: Message, games: Grammars): Promise<Block> {
  const { ownId, password } = block;
  if (!ownId) return block;
  const isOfForm = ({ game }: Seat): boolean => games.get(game.name) === games.get(block.game);
  const [numbered, senders] = await reading(office, async (desk) => [
    (await seatsWhere(desk, { ownId })).filter(isOfForm),
    (await seatsAt(desk, message.from)).filter(isOfForm),
  ]);
  const opened = await Promise.all(numbered.map((seat) => numbered.length > 1 && hashOpenedBy(password, seat)));
  const subject = message.subject.toLowerCase().split(/[^\p{L}\p{N}_-]+/u);
  const [seat, rival] = narrowed(
    numbered,
    (one) => opened[numbered.indexOf(one)],
    ({ id }) => senders.some((own) => own.id === id),
    ({ gameId }) => senders.some((own) => own.gameId === gameId),
    ({ over }) => !over,
    ({ game }) => subject.includes(game.name),
  );
  const isAmbiguous = rival !== undefined && opened.some(Boolean);
  const tied = {
    ...block,
    game: (seat ?? senders.at(-1))?.game.name ?? block.game,
    player: seat && !isAmbiguous ? seat.number : null,
    isAmbiguous,
  };
  return { ...tied, text: [masked(tied), ...block.text.slice(1)] };
}

/** Such a form's template has orders in it already, and comes back in every reply to a report. */
export async function isOurTemplate(
  office: Office,
  block: Block,
  seat: Seat | null,
  games: Grammars,
): Promise<boolean> {
  const grammar = games.get(block.game);
  if (!grammar?.ownForm || !isPlaceholder(block.password) || !seat || seat.turn === null) return false;
  // A mail program breaks long lines afresh when it quotes them.
  const gist = (text: readonly string[]): string => grammar.gist(text).join("").replaceAll(" ", "");
  for (const turn of [seat.turn, seat.turn - 1]) {
    const report = await reading(office, (desk) => releasedReport(desk, seat, turn)).catch(() => null);
    if (report && gist(report.cover.template.slice(grammar.ownForm.heading ? 0 : 1)) === gist(block.text)) return true;
  }
  return false;
}
