import { fontFacesFor } from "../../press/fonts.ts";
import { strictStyle } from "../../press/omissions.ts";
import type { Rulebook } from "../engine.ts";
import type { OrderHelp } from "../reader/reader.ts";
import type { Page } from "./page.ts";

/** A rulebook of these pages, which ends with how to send orders and what they are. */
export function rulebookOfPages(
  title: string,
  pages: () => readonly Page[],
  reference: readonly OrderHelp[],
): Rulebook {
  const set = async (as: "pageAsText" | "pageAsHtml"): Promise<string[]> => {
    const setting = await import("./setting.ts");
    return setting.drawPages(pages(), strictStyle().omit).map((page) => setting[as](page));
  };
  return {
    isOwn: () => false,
    text: async () => (await set("pageAsText")).join("\n\n"),
    async html({ office: { name, address, postal = null }, game }, paper, house) {
      const fields = {
        title,
        office: { name, address, postal },
        game: game?.name ?? null,
        facts: game ? [game.pace, game.plan ?? "It is free."] : [],
        pages: await set("pageAsHtml"),
        reference,
        paper,
      };
      const fonts = paper ? fontFacesFor(JSON.stringify(fields)) : "";
      return house.html("written/rulebook", {
        ...fields,
        fonts,
        logo: house.logoAddress,
        style: house.source("styles/written.css"),
      });
    },
  };
}
