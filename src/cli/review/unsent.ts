import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTextFile } from "../../base/files.ts";

/** Text for one action on one item. It is on disk from the first key until the action succeeds, so nothing loses it. */
export class UnsentText {
  readonly path: string;

  constructor(home: string, item: number | string, action: string) {
    mkdirSync(join(home, "unsent"), { recursive: true });
    this.path = join(home, "unsent", `item-${item}-${action}.txt`);
  }

  read(): string | null {
    return existsSync(this.path) ? readTextFile(this.path) : null;
  }

  write(text: string): void {
    if (text === "") this.discard();
    else writeFileSync(this.path, text, { mode: 0o600 });
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }
}
