import * as prompts from "@clack/prompts";
import { isAddress } from "../base/addresses.ts";
import { TurnsheetError } from "../base/errors.ts";
import { PROVIDER_NAMES, PROVIDERS, type Provider, type ProviderName } from "../base/providers.ts";
import type { Paper } from "../base/settings.ts";
import { isCurrency } from "../base/settings.ts";
import { faultInServer, type NewOffice } from "../office/home/new-office.ts";

async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question;
  if (typeof value === "symbol") throw new TurnsheetError("cancelled", "No office was made.");
  return value as Exclude<Value, symbol>;
}

const required = (text: string | undefined): string | undefined => (text?.trim() ? undefined : "This is needed.");

/** Asks what `init` was not told. */
export async function interview(given: NewOffice): Promise<NewOffice> {
  prompts.intro("A new office");
  const where = await answer(
    prompts.select<ProviderName | "other" | "none">({
      message: "Where is the mailbox that players will write to?",
      options: [
        ...PROVIDER_NAMES.map((name) => ({ value: name, label: PROVIDERS[name].label })),
        { value: "other", label: "Another provider" },
        { value: "none", label: "Nowhere yet", hint: "use the inbox/ and outbox/ folders" },
      ],
    }),
  );
  const validate = (text = ""): string | undefined =>
    isAddress(text.trim()) ? undefined : "Give one address, such as moderator@example.org.";
  const address = (await answer(prompts.text({ message: "Its address?", validate }))).trim();
  const access =
    where === "none"
      ? {}
      : where === "other"
        ? await askServers(address)
        : { provider: where, ...(await askLogIn(PROVIDERS[where])) };
  const name =
    given.name ??
    (await answer(
      prompts.text({ message: "The sender's name on your mail?", placeholder: "Turnsheet", defaultValue: "Turnsheet" }),
    ));
  const moderator =
    given.moderator ??
    (await askOptional("Your own address, for drafts and warnings? (just Enter to use the same)", validate));
  const currency =
    given.currency ??
    (await askOptional("The currency of any fees? (just Enter for USD)", (code) =>
      isCurrency(code) ? undefined : "Give its code, such as USD or EUR.",
    ));
  const postal = given.postal ?? (await askOptional("Your postal address, for orders on paper? (just Enter for none)"));
  const options = [
    { value: "a4" as const, label: "A4" },
    { value: "letter" as const, label: "US Letter" },
  ];
  const paper = given.paper ?? (await answer(prompts.select<Paper>({ message: "Paper for PDFs?", options })));
  prompts.outro("Thank you.");
  return { address, name, moderator, currency, postal, paper, ...access };
}

async function askOptional(
  message: string,
  faultIn?: (text: string) => string | undefined,
): Promise<string | undefined> {
  const validate = (text = ""): string | undefined => (text.trim() ? faultIn?.(text.trim()) : undefined);
  return (await answer(prompts.text({ message, validate })))?.trim() || undefined;
}

const askPassword = (message: string): Promise<string> => answer(prompts.password({ message, validate: required }));

async function askServers(address: string): Promise<NewOffice> {
  const [user, domain] = [encodeURIComponent(address), address.split("@")[1]];
  const ask = (protocol: "imap" | "smtp", initialValue: string): Promise<string> =>
    answer(
      prompts.text({
        message: `The ${protocol.toUpperCase()} server?`,
        initialValue,
        validate: (url = "") => faultInServer(protocol, url),
      }),
    );
  return {
    imap: await ask("imap", `imaps://${user}@imap.${domain}`),
    smtp: await ask("smtp", `smtp://${user}@smtp.${domain}:587`),
    password: await askPassword("The password?"),
  };
}

async function askLogIn({ appPassword, oauth, label }: Provider): Promise<NewOffice> {
  const options = [
    { value: false, label: "An app password", hint: "the quicker way" },
    { value: true, label: "OAuth2" },
  ];
  const byOAuth =
    appPassword && oauth
      ? await answer(prompts.select({ message: "How shall Turnsheet log in?", options }))
      : !appPassword;
  if (!byOAuth) {
    prompts.log.info(`Make an app password in ${appPassword}.`);
    return { password: (await askPassword("The app password?")).replaceAll(" ", "") };
  }
  prompts.log.info(
    `Register Turnsheet with ${label} as a desktop app that redirects to http://localhost. docs/mail.md has the steps.`,
  );
  return {
    clientId: (await answer(prompts.text({ message: "The app's client ID?", validate: required }))).trim(),
    clientSecret:
      (await answer(prompts.password({ message: "Its client secret? (just Enter if it has none)" })))?.trim() ||
      undefined,
  };
}
