import { createInterface } from "node:readline";
import type { Office } from "../office/home/office.ts";
import { signInToMailbox } from "../office/home/servers.ts";

/** Talks the moderator through an OAuth sign-in, on standard error so that --json stays clean. */
export async function guideSignIn(office: Office): Promise<void> {
  const pasted = process.stdin.isTTY ? createInterface({ input: process.stdin }) : null;
  const say = (text: string): boolean => process.stderr.write(`${text}\n`);
  try {
    await signInToMailbox(office, (page, arrive) => {
      say(`Open this page in a browser, and sign in as ${office.settings.address}:\n\n${page}\n`);
      if (pasted)
        say(
          "If the browser is on another machine, it will end at a page that does not load. Paste that page's address here.",
        );
      pasted?.on("line", (address) => arrive(address) || say("That is not the address from this sign-in."));
    });
  } finally {
    pasted?.close();
  }
}
