import { useState } from "preact/hooks";
import type { DeskState } from "./state.ts";

const PLACEHOLDER = "your-password";
/** Some mail programs cut a longer link short, and say nothing. */
const LONGEST_LINK = 2000;

/** How the desk ends where it is a file. The password is never stored. */
export function Mailing({ state: { draft, desk } }: { state: DeskState }) {
  const { envelope, office, game, turn } = desk.data;
  const [password, setPassword] = useState("");
  const [done, setDone] = useState<{ how: "mailed" | "copied" | "shown"; text: string } | null>(null);
  const whole = [...envelope.before, draft.text.trim(), ...envelope.after].join("\n");
  const mail = whole.replace(PLACEHOLDER, () => password.trim() || PLACEHOLDER);
  const link = `mailto:${office.address}?subject=${encodeURIComponent(`${game} orders for turn ${turn}`)}&body=${encodeURIComponent(mail.replaceAll("\n", "\r\n"))}`;
  const note = (how: "mailed" | "copied" | "shown"): void => setDone({ how, text: draft.text });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(mail);
      note("copied");
    } catch {
      note("shown");
    }
  }
  const how = done?.text === draft.text ? done.how : null;
  const next = {
    mailed: "Send the mail that has opened.",
    copied: `Copied. Paste them into a mail to ${office.address}.`,
    shown: `Copy these into a mail to ${office.address}.`,
  };
  return (
    <>
      <input
        class="password"
        type="password"
        aria-label="Your password"
        placeholder="Password"
        value={password}
        onInput={(event) => setPassword(event.currentTarget.value)}
      />
      {link.length <= LONGEST_LINK && (
        <a class="button primary" href={link} onClick={() => note("mailed")}>
          Open a mail
        </a>
      )}
      <button type="button" class={link.length > LONGEST_LINK ? "primary" : undefined} onClick={copy}>
        Copy
      </button>
      <div class="outcome" role="status">
        {how && (
          <p class="done">
            {next[how]} {password.trim() === "" && `Put your password in place of ${PLACEHOLDER}. `}
            They take the place of any that you sent before, and count once you have a receipt.
          </p>
        )}
        {how === "shown" && (
          <textarea
            aria-label="The whole mail"
            readOnly
            rows={4}
            value={mail}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </div>
    </>
  );
}
