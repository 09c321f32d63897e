/** Made-up empires, played by the computer. */
export const CAST = ["The Meridian Company", "The Red Corsairs", "The Lantern Guild", "The Iron Concord"].map(
  (name, index) => ({
    name,
    player: index + 1,
    email: `player${index + 1}@example.org`,
    password: `demo-key-${index + 1}`,
  }),
);

export type Member = (typeof CAST)[number];

export const GAME = "demo";
export const TURNS = 4;

export const SPECIAL_ACTION = [
  "SPECIAL",
  "We leave a beacon in orbit that repeats a greeting in every language we know.",
  "END SPECIAL",
];
export const ANSWER =
  "On the third day something answers, faintly, from coreward. It repeats your greeting back to you, with the grammar corrected.";

let mails = 0;

export function mailFrom({ email }: Member, subject: string, lines: readonly string[]): string {
  const headers = [
    `From: ${email}`,
    "To: moderator@example.org",
    `Subject: ${subject}`,
    `Date: ${new Date().toUTCString()}`,
    `Message-ID: <${++mails}.demo@example.org>`,
  ];
  return [...headers, "Content-Type: text/plain; charset=utf-8", "", ...lines, ""].join("\r\n");
}
