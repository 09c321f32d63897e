import { chartGateway } from "../galaxy/gateways.ts";
import type { Colony, Relation, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { loadOf, named } from "../units.ts";
import { chartFriends, lookAround } from "./chart.ts";
import { handOver } from "./colonies.ts";
import { amendContact, isFriendly, relationTo } from "./contacts.ts";
import { underNewFlag } from "./ships.ts";
import { StarChart } from "./star-chart.ts";

/** The other player hears only of an alliance offered or withdrawn. It holds while both offer it. */
export function declare(run: Run, player: number, other: number, relation: Relation): void {
  const offered = relationTo(run, player, other) === "ally";
  const wereAllied = isFriendly(run, player, other);
  amendContact(run, player, other, { relation });
  if (offered === (relation === "ally")) return;
  amendContact(run, other, player, { offersAlliance: !offered });
  if (wereAllied !== isFriendly(run, player, other)) {
    chartFriends(run, player, other);
    chartFriends(run, other, player);
  }
  run.emit([player, other], { type: "alliance-declared", by: player, to: other, offered: !offered });
}

/** Fills the gaps in another's chart. Maps of surfaces, rumours and dealings with natives stay private. */
export function shareChart(run: Run, from: number, to: number): void {
  // As the turn began, so that what is passed on does not depend on who shares first.
  const given = run.world.original("chart", from)?.systems ?? new StarChart();
  const record = run.world.get("chart", to);
  const systems = run.world.hasChanged(record) ? record.systems : record.systems.copy();
  // What the giver remembers of the receiver's own worlds may be out of date.
  const learnt = systems.learnFrom(given, ({ owner, name }) =>
    owner === to ? null : { owner, friendly: isFriendly(run, to, owner), name, defences: null },
  );
  if (learnt && systems !== record.systems) run.world.put({ ...record, systems });

  const gateways = (run.world.original("empire", from)?.gateways ?? []).filter((gateway) =>
    chartGateway(run, to, gateway),
  ).length;
  run.emit(to, { type: "chart-shared", from, ...(learnt ?? { stars: 0, surveys: 0 }), gateways });
}

/** The crew go with her. */
export function giveShip(run: Run, ship: Ship, to: number): void {
  const { owner: from, hex } = ship;
  run.world.remove(ship);
  const given = underNewFlag(run, ship, to, ship.crew);
  lookAround(run, to);
  const gift = { type: "ship-given", from, to, class: ship.class, hex, aboard: loadOf(ship) } as const;
  run.emit(from, { ...gift, ship: named(ship) });
  run.emit(to, { ...gift, ship: named(given) });
}

export function giveColony(run: Run, colony: Colony, to: number): void {
  const { owner: from, hex, subjects } = colony;
  const given = handOver(run, colony, to, { subjects: subjects?.longFor === to ? null : subjects });
  run.emit(from, { type: "colony-given", from, to, hex, colony: named(colony) });
  run.emit(to, { type: "colony-given", from, to, hex, colony: named(given) });
}
