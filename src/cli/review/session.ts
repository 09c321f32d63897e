import wrapAnsi from "wrap-ansi";
import { errorField, messageOf, TurnsheetError, UsageError } from "../../base/errors.ts";
import { count, oneLine, printable } from "../../base/text.ts";
import { acceptClean, type Given, resolveItem, undoDecision } from "../../office/desk/decisions.ts";
import { listGames } from "../../office/desk/games.ts";
import type { ActionInfo } from "../../office/desk/kind.ts";
import { fileOfItem } from "../../office/desk/person-file.ts";
import type { Filter, QueueEntry, QueueLine } from "../../office/desk/queue.ts";
import { passes, putOff, QueueWatcher, showItem } from "../../office/desk/queue.ts";
import type { Office } from "../../office/home/office.ts";
import { runDraft } from "../../office/turns/run.ts";
import { ASIDE, view } from "../editor.ts";
import { UnsentText } from "./unsent.ts";

export type Mode =
  | { name: "browse" }
  | { name: "help" }
  | { name: "search" }
  | { name: "type"; item: QueueEntry; action: ActionInfo; text: string; unsent: UnsentText }
  | { name: "confirm"; question: string; onYes(): Promise<void> };

interface Terminal {
  /** Gives the terminal to the moderator's editor. */
  edit(path: string, text: string): Promise<string>;
  quit(): void;
}

const withoutAsides = (text: string): string =>
  text.replace(/\r/g, "").replace(new RegExp(`^${ASIDE.trim()}.*\n?`, "gm"), "");

/** Each line is marked, so that no slip in the editor can send the moderator's notes to a player. */
function asideOf({ summary, details }: QueueEntry): string {
  const rest = details.flatMap(({ title, lines }) => ["", title.toUpperCase(), ...lines]).join("\n");
  const text = printable(`${summary}\nLines that begin as these do are not sent.\n${rest}`);
  return `${wrapAnsi(text, 74, { trim: false }).replace(/^/gm, ASIDE)}\n`;
}

/** What the review screen shows, and what each key does. It draws nothing. */
export class Session {
  all: QueueLine[] = [];
  /** Those that the filter lets through. */
  lines: QueueLine[] = [];
  filter: Filter = {};
  cursor = 0;
  item: QueueEntry | null = null;
  /** Shown in the item's place, until another is chosen. */
  file: Pick<QueueEntry, "id" | "summary" | "details"> | null = null;
  scroll = 0;
  /** Set by the screen: the lines that a page key moves, and the furthest that the item can be scrolled. */
  page = { step: 10, last: 0 };
  mode: Mode = { name: "browse" };
  message: { text: string; isError: boolean } | null = null;
  onChange: () => void = () => undefined;

  readonly #office: Office;
  readonly #watcher: QueueWatcher;
  readonly #terminal: Terminal;
  #work: Promise<void> = Promise.resolve();
  #lastGame: string | null = null;

  constructor(office: Office, terminal: Terminal) {
    this.#office = office;
    this.#watcher = new QueueWatcher(office);
    this.#terminal = terminal;
  }

  /** Keys wait their turn, so that one typed ahead acts on the item that it would have been shown. */
  press(key: string): Promise<void> {
    return this.#inTurn(() => this.#take(key));
  }

  /** The item under the cursor stays there, whatever comes in. */
  async follow(): Promise<void> {
    const all = await this.#watcher.list();
    if (all.length === this.all.length && all.every(({ id }, index) => id === this.all[index]?.id)) return;
    await this.#inTurn(async () => {
      const shown = this.item;
      await this.#reload(shown?.id);
      if (shown && this.item?.id !== shown.id) this.#say(`Item ${shown.id} has been dealt with elsewhere.`, true);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#work = this.#work
      .then(work)
      .catch((error: unknown) =>
        this.#say(error instanceof TurnsheetError ? error.message : `This was not foreseen: ${messageOf(error)}`, true),
      )
      .then(() => this.onChange());
    return this.#work;
  }

  #say(text: string, isError = false): void {
    this.message = { text: oneLine(text), isError };
  }

  async #reload(keep?: number): Promise<void> {
    this.all = await this.#watcher.list();
    await this.#applyFilter(keep);
  }

  async #applyFilter(keep?: number): Promise<void> {
    this.lines = this.all.filter(passes(this.filter));
    const index = this.lines.findIndex(({ id }) => id === keep);
    // From the end it goes on with the most urgent, and not backward.
    await this.#moveTo(index >= 0 ? index : this.cursor < this.lines.length ? this.cursor : 0);
  }

  async #moveTo(index: number): Promise<void> {
    this.cursor = Math.max(0, Math.min(this.lines.length - 1, index));
    const line = this.lines[this.cursor];
    if (line?.id !== this.item?.id) this.scroll = 0;
    this.item = null;
    this.file = null;
    this.#lastGame = line?.game ?? this.#lastGame;
    if (line) this.item = await showItem(this.#office, line.id);
  }

  async #take(key: string): Promise<void> {
    const { mode } = this;
    if (key === "ctrl-c") return this.#terminal.quit();
    if (key === "page-down" || key === "page-up") return this.#scroll(key === "page-down" ? 1 : -1);
    if (mode.name === "type") return this.#type(mode, key);
    if (mode.name === "search") return this.#search(key);
    this.mode = { name: "browse" };
    this.message = null;
    if (mode.name === "confirm") return /^(y|Y)$/.test(key) ? mode.onYes() : this.#say("Nothing was done.");
    if (mode.name === "browse") await this.#browse(key);
  }

  #scroll(pages: number): void {
    this.scroll = Math.max(0, Math.min(this.page.last, this.scroll + pages * this.page.step));
  }

  async #browse(key: string): Promise<void> {
    const { item } = this;
    const action = item?.choices.find((choice) => choice.key === key);
    if (item && action) return this.#begin(item, action);
    switch (key) {
      case "j":
      case "down":
        return this.#moveTo(this.cursor + 1);
      case "k":
      case "up":
        return this.#moveTo(this.cursor - 1);
      case "home":
        return this.#moveTo(0);
      case "end":
        return this.#moveTo(this.lines.length);
      case " ":
        return this.#scroll(1);
      case "b":
        return this.#scroll(-1);
      case "tab":
        return this.#cycle("kind");
      case "G":
        return this.#cycle("game");
      case "/":
        this.mode = { name: "search" };
        return;
      case "?":
        this.mode = { name: "help" };
        return;
      case "escape":
        this.filter = {};
        return this.#applyFilter(item?.id);
      case "p":
        return item ? this.#putOff(item) : undefined;
      case "h":
        return item ? this.#toggleFile(item) : undefined;
      case "o":
        return this.#openPictures();
      case "u":
        return this.#undo();
      case "A":
        return this.#acceptClean();
      case "g":
        return this.#runTurn();
      case "q":
        return this.#terminal.quit();
      default:
        return this.#say(`"${key}" does nothing here. Press ? for the keys.`, true);
    }
  }

  async #cycle(field: "kind" | "game"): Promise<void> {
    const values = [...new Set(this.all.flatMap((line) => line[field] ?? []))];
    this.filter = { ...this.filter, [field]: values[values.indexOf(this.filter[field] ?? "") + 1] };
    this.cursor = 0;
    await this.#applyFilter();
  }

  async #search(key: string): Promise<void> {
    if (key === "enter" || key === "escape") this.mode = { name: "browse" };
    if (key === "enter") return;
    this.filter = { ...this.filter, search: key === "escape" ? "" : typedInto(this.filter.search ?? "", key) };
    this.cursor = 0;
    await this.#applyFilter();
  }

  async #putOff({ id }: QueueEntry): Promise<void> {
    await putOff(this.#office, id);
    this.#say(`Item ${id} is put off.`);
    await this.#reload();
  }

  async #toggleFile({ id }: QueueEntry): Promise<void> {
    this.file = this.file ? null : { id, ...(await fileOfItem(this.#office, id)) };
    this.scroll = 0;
  }

  #openPictures(): void {
    const files = this.item?.details.flatMap(({ pictures = [] }) => pictures) ?? [];
    const parts = files.filter((file) => /\.png$|-extra\.jpg$/.test(file));
    for (const file of parts.length > 0 ? parts : files)
      view(file, (why) => {
        this.#say(why, true);
        this.onChange();
      });
    if (files.length === 0) this.#say("This item has no pictures.", true);
  }

  async #undo(): Promise<void> {
    const { id, message } = await undoDecision(this.#office);
    this.#say(message);
    await this.#reload(id);
  }

  async #acceptClean(): Promise<void> {
    this.#say(`Accepted ${count(await acceptClean(this.#office, this.filter), "clean submission")}.`);
    await this.#reload(this.item?.id);
  }

  /** Of the game that is being worked on. It makes only a draft. */
  async #runTurn(): Promise<void> {
    const running = (await listGames(this.#office))
      .filter(({ status }) => status === "running")
      .map(({ game }) => game);
    const game = this.filter.game ?? this.#lastGame ?? (running.length === 1 ? running[0] : undefined);
    if (!game) throw new UsageError('Choose an item of the game first, or use "turnsheet turn run GAME".');
    this.#say(`Running ${game}...`);
    this.onChange();
    this.#say(`Turn ${(await runDraft(this.#office, game)).turn} of ${game} is drafted.`);
    this.filter = { game: this.filter.game };
    this.all = await this.#watcher.list();
    await this.#applyFilter(this.all.findLast((line) => line.kind === "draft" && line.game === game)?.id);
  }

  async #begin(item: QueueEntry, action: ActionInfo): Promise<void> {
    const unsent = new UnsentText(this.#office.home, item.id, action.name);
    if (action.needs === "orders" || action.needs === "report") return this.#correct(item, action, unsent);
    if (action.needs || (action.name === "reject" && item.kind !== "rejected" && item.kind !== "notice"))
      this.mode = { name: "type", item, action, unsent, text: unsent.read() ?? "" };
    else if (action.grave)
      this.mode = { name: "confirm", question: `${action.help}?`, onYes: () => this.#decide(item, action, {}) };
    else await this.#decide(item, action, {});
  }

  /** What is saved is checked. If it is refused, the reason is at the foot of the text next time, where it moves no line's number. */
  async #correct(item: QueueEntry, action: ActionInfo, unsent: UnsentText): Promise<void> {
    const sent = `${item.orderText.join("\n")}\n`;
    const beside = action.needs === "report" ? `\n${asideOf(item)}` : "";
    const draft = unsent.read() ?? sent;
    const opened = beside ? `${withoutAsides(draft).trimEnd()}\n${beside}` : draft;
    const text = withoutAsides(await this.#terminal.edit(unsent.path, opened));
    if (text.trim() === "" || text.trim() === sent.trim()) {
      unsent.discard();
      return this.#say("Nothing was changed.");
    }
    try {
      await this.#decide(item, action, { text: beside ? text.replace(/^\n+/, "") : text });
      unsent.discard();
    } catch (error) {
      if (!(error instanceof TurnsheetError) || error.code !== "bad-orders") throw error;
      unsent.write(`${text.trimEnd()}\n${ASIDE}${oneLine(error.message)}\n`);
      this.#say(`${error.message} Your text is kept: ${action.key} opens it again.`, true);
    }
  }

  async #type(mode: Extract<Mode, { name: "type" }>, key: string): Promise<void> {
    const { item, action, unsent } = mode;
    this.message = null;
    if (key === "escape") {
      this.mode = { name: "browse" };
      if (mode.text) this.#say(`Your text is kept: ${action.key} brings it back.`);
    } else if (key === "enter" && (mode.text.trim() || !action.needs)) {
      await this.#decide(item, action, action.needs ? { text: mode.text } : { reason: mode.text.trim() || undefined });
      unsent.discard();
    } else {
      mode.text =
        key === "ctrl-e"
          ? printable(await this.#terminal.edit(unsent.path, mode.text)).trimEnd()
          : typedInto(mode.text, key);
      unsent.write(mode.text);
    }
  }

  async #decide(item: QueueEntry, action: ActionInfo, given: Given): Promise<void> {
    try {
      const { message, resolved } = await resolveItem(this.#office, item.id, action.name, given);
      this.mode = { name: "browse" };
      this.#say(message);
      await this.#reload(resolved ? undefined : item.id);
    } catch (error) {
      if (errorField(error, "code") !== "already-resolved") throw error;
      this.mode = { name: "browse" };
      await this.#reload();
      throw error;
    }
  }
}

/** The name of a key is longer than one character, and is not typed. */
function typedInto(text: string, key: string): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  if (key === "ctrl-w") return text.replace(/\S*\s*$/, "");
  if (key === "newline") return `${text}\n`;
  return [...key].length === 1 ? text + printable(key) : text;
}
