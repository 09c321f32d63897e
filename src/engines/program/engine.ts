import { dirname } from "node:path";
import { fingerprintOf, PASSWORD_PLACEHOLDER, readTextFile, shippedText } from "../../kit/built-in.ts";
import { defineEngine, type Engine, type EngineOption, type GameTerms } from "../../kit/index.ts";
import { checkOrders } from "./check.ts";
import { commandWords, type Description, readDescription } from "./description.ts";
import { checkDesign, designAfter, designerOf, designHelp, isBlank } from "./design.ts";
import { OrderForm } from "./form.ts";
import { ordersAfter } from "./merge.ts";
import { fill, namesIn } from "./placeholders.ts";
import { play } from "./play.ts";
import { type ProgramReport, placeOf, type Stored } from "./records.ts";
import { pagesOf, templateOf } from "./reports.ts";
import { unpacked, worldOf } from "./world.ts";

function optionsOf(description: Description): Record<string, EngineOption> {
  const used = commandWords(description).flatMap(namesIn);
  const own = Object.entries(description.options).map(([name, { help, pattern, default: usual }]) => [
    name,
    { help, pattern, default: () => usual },
  ]);
  return {
    ...(used.includes("program") && {
      program: { help: "its executable", isFile: true, isNeeded: true, canChange: true },
    }),
    ...(used.includes("checker") && { checker: { help: "its order checker", isFile: true, canChange: true } }),
    ...Object.fromEntries(own),
  };
}

/** The engine for the program that `text` describes. `file` is where that is the moderator's own. */
function programEngine(id: string, text: string, here: string, file?: string): Engine<ProgramReport, Stored> {
  const description = readDescription(text, file ?? id, here);
  const [form, { design, orders }] = [new OrderForm(description.orders), description];
  const filesOf = (terms: GameTerms): string[] => [
    ...new Set([
      ...(file ? [file] : []),
      ...commandWords(description)
        .filter((word) => /^\{(program|here)\}/.test(word))
        .map((word) => fill(word, { ...terms, here })),
    ]),
  ];
  return defineEngine<ProgramReport, Stored>({
    id,
    title: description.title,
    rulesVersion: 1,
    source: file && text,
    options: optionsOf(description),
    can: { rolling: false, replay: description.repeatable, lateJoin: description.join !== undefined },
    replayTries: description.replay_tries,
    fingerprint: (terms) => fingerprintOf(filesOf(terms)),
    play: (step, at, state) => play(description, form, step, at, state),
    records: { upgrades: [], index: placeOf },
    world: {
      make: (at, folder) => worldOf(description, at, folder),
      unpack: (records) => unpacked(description, records),
    },

    grammar: form.grammar,
    merge: (text, last, onFile) =>
      design && isBlank(last) ? designAfter(design, text, onFile) : ordersAfter(form, text, last, onFile),
    check: (text, last, onFile, earlier, game) =>
      design && isBlank(last)
        ? checkDesign(design, text, onFile)
        : checkOrders(description, form, text, last, onFile, earlier, game),
    template: (report) => templateOf(description, form, report),
    design: design && designerOf(design),
    pages: (report) => pagesOf(description, report),
    mailsPlainText: true,
    words: { position: "Player", withoutOrders: "the game's program runs your turn without them" },
    letters: {
      welcome: "written/program-welcome",
      fields: (_terms, isDesigned) => ({
        header: orders.header && fill(orders.header, { id: "NUMBER", password: PASSWORD_PLACEHOLDER }),
        footer: orders.footer,
        design: design && !isDesigned ? designHelp(design) : null,
      }),
    },
  });
}

export const shippedProgram = (id: string): Engine => programEngine(id, shippedText(`programs/${id}.toml`), "");

/** By path and text, since a service asks for its engines at every pass. */
const described = new Map<string, Engine>();

export function describedIn(file: string, text = readTextFile(file)): Engine {
  const engine = described.get(file + text) ?? programEngine(file, text, dirname(file), file);
  described.set(file + text, engine);
  return engine;
}
