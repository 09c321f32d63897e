import { render } from "preact";
import { useState } from "preact/hooks";
import type { DeskData } from "../client-data.ts";
import { FormsPage } from "./forms.tsx";
import { Pad } from "./pad.tsx";
import { type Desk, type DeskPage, type EnginePages, useDesk } from "./state.ts";
import { timeInWords } from "./time.ts";

const isHeld = ({ door, turn }: DeskData): boolean => door.kind === "site" && !door.hasReport && turn > 0;

function ReportPage({ desk: { data } }: { desk: Desk }) {
  const { door, turn } = data;
  if (door.kind === "file") return <pre class="text-report">{door.report}</pre>;
  if (door.hasReport)
    return <iframe class="report" title="Your last report" src={`${door.path}/reports/${turn - 1}/report.html`} />;
  return (
    <p class="sheet">
      {turn === 0 ? (
        "Your first report comes when the game starts."
      ) : (
        <>
          Your last report is held until <a href="/account">your account</a> is paid. You can still give orders.
        </>
      )}
    </p>
  );
}

function Masthead({ data: { title, game, player, name, deadline, door, over } }: { data: DeskData }) {
  const zone = door.kind === "site" && door.hasZone ? deadline?.zone : undefined;
  return (
    <header class="masthead">
      <h1 class="title">{title}</h1>
      <p class="issue">
        <span>
          {game}, player {player}
          <span class="wide">, {name}</span>
        </span>
        {deadline && !over && (
          <span>
            Due <time dateTime={deadline.at}>{timeInWords(deadline.at, zone)}</time>
          </span>
        )}
      </p>
      {door.kind === "site" && <a href="/home">Your games</a>}
    </header>
  );
}

function WholeDesk({ data, engine }: { data: DeskData; engine: EnginePages }) {
  const state = useDesk(data, engine);
  const hasForms = !data.over && data.forms.length + data.choices.length > 0;
  const pages: DeskPage[] = [
    ...engine.pages,
    ...(hasForms ? [{ title: "Forms", Page: FormsPage }] : []),
    { title: "Report", Page: ReportPage },
  ];
  const [shown, show] = useState(data.over || isHeld(data) ? pages.length - 1 : 0);
  // A page keeps its place and its selection once it has been opened.
  const [opened] = useState(() => new Set<number>());
  opened.add(shown);
  return (
    <div class={`desk${pages.length === 1 ? " plain" : ""}${data.over ? " over" : ""}`}>
      <Masthead data={data} />
      <main>
        <div class="pages">
          {pages.length > 1 && (
            <nav class="tabs" aria-label="Pages of the desk">
              {pages.map(({ title }, index) => (
                <button
                  type="button"
                  key={title}
                  aria-current={index === shown ? "page" : undefined}
                  onClick={() => show(index)}
                >
                  {title}
                </button>
              ))}
            </nav>
          )}
          {pages.map(
            ({ title, Page }, index) =>
              opened.has(index) && (
                // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
                <section key={title} class="leaf" aria-label={title} hidden={index !== shown} tabIndex={0}>
                  <Page desk={state.desk} />
                </section>
              ),
          )}
        </div>
        {!data.over && <Pad state={state} />}
      </main>
    </div>
  );
}

/** The last call of an engine's client script. */
export function openDesk(pagesFor: (data: DeskData) => EnginePages): void {
  const [root, json] = [document.getElementById("desk"), document.getElementById("desk-data")?.textContent];
  if (!root || !json) return;
  const data: DeskData = JSON.parse(json);
  root.replaceChildren();
  render(<WholeDesk data={data} engine={pagesFor(data)} />, root);
}
