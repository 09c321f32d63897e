import { useEffect, useMemo, useState } from "preact/hooks";
import { pathThrough } from "../../../kit/index.ts";
import { project } from "../reports/battle/geometry.ts";
import { type BattleRecord, battlesIn, blowsIn, clock, hitsTaken, type Move, miles } from "../reports/battle/record.ts";
import { eventsOf } from "../reports/present/words.ts";
import type { Change } from "../rules/combat/events.ts";
import { className } from "../rules/empire/classes.ts";
import { placeName } from "../rules/empire/navigation.ts";
import { counted, given } from "../rules/words.ts";
import { type PageProps, useGlance } from "./props.ts";

const FRAME = { x: 24, y: 24, width: 312, height: 200 };
const MOVE_MS = 1400;

const CHANGES: Record<Change, string> = {
  "breaking-off": "breaks off",
  rallied: "turns to fight again",
  silenced: "falls silent",
  "firing-again": "is firing again",
  adrift: "is adrift",
  "under-way": "is under way again",
  escaped: "escapes",
  jumped: "jumps away",
  surrendered: "surrenders",
  derelict: "is a derelict",
  destroyed: "is destroyed",
};

function captionsOf(battle: BattleRecord, move: Move): string[] {
  const range = battle.rangeAt(move.number);
  const hits = battle.ships.map((ship) => ({ ship, hits: hitsTaken([ship], move.events) }));
  const lines = [
    ...eventsOf(move, "launch").map(
      ({ from, what }) =>
        `${battle.ship(from).called} ${{ missiles: "launches missiles", fighter: "launches a fighter", sand: "casts sand" }[what]}.`,
    ),
    ...hits.flatMap(({ ship, hits }) => (hits > 0 ? `${ship.called} takes ${counted(hits, "hit")}.` : [])),
    ...eventsOf(move, "ship-changed").map(({ ship, change }) => `${battle.ship(ship).called} ${CHANGES[change]}.`),
  ];
  const isFiring = eventsOf(move, "volley").length > 0;
  return given([
    range !== null && `At ${miles(range)}.`,
    ...new Set(lines),
    isFiring && blowsIn(move.events).length === 0 && "Every shot misses.",
  ]);
}

function Plot({ battle, step }: { battle: BattleRecord; step: number }) {
  const { at, height } = useMemo(
    () =>
      project(
        battle.ships.flatMap(({ track }) => [...track.values()]),
        FRAME,
        120,
      ),
    [battle],
  );
  const move = battle.moves[step];
  if (!move) return null;
  const wakeOf = (tag: number) =>
    [...battle.ship(tag).track].flatMap(([number, place]) => (number <= move.number ? at(place) : []));
  const shots = eventsOf(move, "volley").map(({ from, target }) =>
    pathThrough(given([wakeOf(from).at(-1), wakeOf(target).at(-1)])),
  );
  const ordnance = eventsOf(move, "tracks").flatMap((tracks) => tracks.ordnance);
  return (
    <svg
      class="plot"
      role="img"
      aria-label="Where the ships were"
      viewBox={`0 0 ${FRAME.width + 2 * FRAME.x} ${height + 2 * FRAME.y}`}
    >
      {[...new Set(shots)].map((path) => (
        <path key={path} class="shot" d={path} />
      ))}
      {ordnance.map(({ id, kind, at: place }) => (
        <circle key={id} class={kind} cx={at(place).x} cy={at(place).y} r={kind === "sand" ? 6 : 2} />
      ))}
      {battle.ships.map((ship, index) => {
        const wake = wakeOf(ship.tag);
        const now = wake.at(-1);
        return (
          now && (
            <g
              key={ship.tag}
              class={`${ship.side === battle.home ? "ours" : "theirs"}${ship.track.has(move.number) ? "" : " gone"}`}
            >
              <path class="wake" d={pathThrough(wake)} />
              <g class="vessel" transform={`translate(${now.x} ${now.y})`}>
                {hitsTaken([ship], move.events) > 0 && <circle class="flash" r={13} />}
                <circle r={8} />
                <text y={3.5}>{index + 1}</text>
              </g>
            </g>
          )
        );
      })}
    </svg>
  );
}

function Replay({ battle, place }: { battle: BattleRecord; place: string }) {
  const last = battle.moves.length - 1;
  const [step, setStep] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => (step < last ? setStep(step + 1) : setPlaying(false)), MOVE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const move = battle.moves[step];
  const ending =
    step >= last &&
    { won: "You held the field.", lost: "You lost the field.", drawn: "Neither side held the field." }[
      battle.ending.verdict
    ];
  function play(): void {
    if (!isPlaying && step === last) setStep(0);
    setPlaying(!isPlaying);
  }
  return (
    <article class="card replay">
      <h2>The battle at {place}</h2>
      {battle.ships.some(({ track }) => track.size > 0) && <Plot battle={battle} step={step} />}
      {last > 0 && (
        <div class="slider">
          <button type="button" onClick={play}>
            {isPlaying ? "Pause" : "Play"}
          </button>
          <input
            type="range"
            aria-label="Time in the battle"
            min={0}
            max={last}
            value={step}
            onInput={({ currentTarget: { value } }) => setStep(Number(value))}
          />
          <span>{clock(move?.start ?? 0)}</span>
        </div>
      )}
      <p role="status">{given([...(move ? captionsOf(battle, move) : []), ending]).join(" ")}</p>
      <ol class="aside">
        {battle.ships.map(({ tag, name, class: kind, side, fate }) => (
          <li key={tag}>
            {name}, {battle.whose(side)} {className(kind)}
            {step >= last && fate && fate !== "held" && `: ${fate}`}
          </li>
        ))}
      </ol>
    </article>
  );
}

export function BattlesPage(props: PageProps) {
  const { desk, view } = props;
  const [turn, setTurn] = useState(view.turn);
  const { glance, fault } = useGlance(props, turn);
  const battles = useMemo(() => battlesIn(glance.battles, view.player), [glance]);
  return (
    <div class="sheet">
      <label>
        The battles of turn
        <select value={turn} onChange={({ currentTarget: { value } }) => setTurn(Number(value))}>
          {[...desk.data.past, view.turn].reverse().map((one) => (
            <option key={one} value={one}>
              {one}
            </option>
          ))}
        </select>
      </label>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {battles.length === 0 && <p>You saw no battle in turn {glance.turn}.</p>}
      {battles.map((battle, index) => (
        <Replay key={`${glance.turn} ${index}`} battle={battle} place={placeName(view, battle.began.hex)} />
      ))}
    </div>
  );
}
