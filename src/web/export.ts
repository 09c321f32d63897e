import { existsSync, rmSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { TurnsheetError } from "../base/errors.ts";
import { readTextFile, writeOut } from "../base/files.ts";
import type { Office } from "../office/home/office.ts";
import { advertsIn } from "../office/site/public-games.ts";
import { pageAssets } from "./assets.ts";
import { filesOfGame, frontPage, gamePage } from "./public-pages.ts";

/** Lists what was written, so that the pages of a game which is no longer public can be taken away, and nothing else. */
const MANIFEST = ".turnsheet-files";

export async function exportSite(office: Office, folder: string) {
  const games = (await advertsIn(office)).map(({ game }) => game);
  const files = new Map<string, string | Uint8Array>([["index.html", await frontPage(office, "file")]]);
  for (const [name, asset] of pageAssets(office)) files.set(`assets/${name}`, asset.content());
  for (const game of games)
    for (const file of await filesOfGame(office, game)) {
      const page = await gamePage(office, game, file, "file");
      if (page) files.set(`games/${game}/${file}`, page.content);
    }
  office.house().requireSound();

  const [root, manifest] = [resolve(folder), resolve(folder, MANIFEST)];
  const earlier = existsSync(manifest) ? readTextFile(manifest).split(/\r?\n/).filter(Boolean) : [];
  const foreign = [...files.keys()].find((name) => !earlier.includes(name) && existsSync(join(root, name)));
  if (foreign)
    throw new TurnsheetError(
      "not-ours",
      `${join(root, foreign)} is there already, and Turnsheet did not write it. Export to another folder.`,
    );
  // Listed first, so that an export which is cut short can be made again.
  writeOut(manifest, [...new Set([...earlier, ...files.keys()])].join("\n"));
  const written = [...files].map(([name, content]) => writeOut(join(root, name), content));
  for (const stale of earlier.filter((name) => !files.has(name)).map((name) => resolve(root, name)))
    if (stale.startsWith(root + sep)) rmSync(stale, { force: true });
  writeOut(manifest, [...files.keys()].join("\n"));
  return { games, index: join(root, "index.html"), files: written };
}
