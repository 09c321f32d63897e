import { formatTime } from "../../base/time.ts";
import { absencesOf, hasLapsed } from "../games/absences.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { paceInWords } from "../games/pace.ts";
import { isHeld, type Seat, turnOpenTo } from "../games/positions.ts";
import { deskPath } from "../games/reports.ts";
import { issueList } from "../gazette/issues.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { countedFor } from "../orders/order-file.ts";
import { turnsInWords } from "../turns/away.ts";
import { calendarKeyOf } from "./calendars.ts";
import { draftKeyOf, turnsOf } from "./own-reports.ts";

async function describeSeat(desk: Desk, seat: Seat) {
  const [{ game, number, name, over, person }, turn, deadline] = [seat, turnOpenTo(seat), deadlineFor(seat)];
  const [sent] = turn === null ? [] : (await countedFor(desk, seat.id, turn)).reverse();
  const away = (await absencesOf(desk, seat)).findLast(
    (one) => one.last >= Math.max(turn ?? 0, one.first) && !hasLapsed(one, desk.now()),
  );
  const issues = await issueList(desk, game.id);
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
    draftKey: draftKeyOf(desk, seat),
    calendarKey: calendarKeyOf(desk, seat),
  };
}

export const describeSeats = (office: Office, seats: readonly Seat[]) =>
  reading(office, async (desk) => {
    const described = [];
    for (const seat of seats) described.push(await describeSeat(desk, seat));
    return described.sort((a, b) => Number(a.over) - Number(b.over));
  });
