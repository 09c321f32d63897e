/** Whom a server's refusal is about. Neither its class nor the step at which it came shows that. */
export type Blame = "address" | "sender" | "quota" | "mail" | "unknown";

/** Without addresses, which could spell anything. */
const wordsOf = (reply: string): string => reply.replace(/\S+@\S+/g, "");

/** RFC 3463 gives x.1.7 and x.1.8 to the sender. The others are Gmail's and Microsoft's. */
const SENDER = /\b[45]\.(1\.[78]|1\.90|2\.25[12]|7\.(60|23[23]|70[58]|75\d))\b|SendAsDenied/;
const SENDER_IN_WORDS =
  /\b(your|from|sending|sender'?s?) (account|address|domain)\b.{0,30}\b(not|disabled|suspended|blocked|unknown)|\bsender\b.{0,40}\b(rejected|blocked|denied|not (allowed|owned|verified)|verify failed)|(bad|invalid|unverified) (outbound )?sender|relay(ing)? (access )?(denied|not (allowed|permitted))|(unable|not (allowed|permitted)) to relay|authentication (is )?required/i;
/** The rest of x.1.x is about the destination, and x.2.1 and x.2.2 about its mailbox. */
const ADDRESS = /\b[45]\.(1\.([1-4]|6|10)|2\.[12])\b/;
const ADDRESS_IN_WORDS =
  /\b(user|recipient|mailbox|address|account|domain)\b.{0,30}\b(unknown|not found|does ?n[o']t exist|unavailable|disabled|full)\b|\b(no such|unknown|invalid|unrouteable) (user|recipient|mailbox|address|domain)/i;
const QUOTA = /\b(5\.4\.5|4\.7\.28)\b|SubmissionQuota/;
const QUOTA_IN_WORDS = /sending (limit|quota|rate)|(daily|hourly).{0,30}(limit|quota)|too many (messages|mails)/i;
const SIZE = /\b5\.(3\.4|2\.3)\b|\b(message|mail|file) (is )?too (large|big)|size (limit )?exceed/i;

/** In order: a code outranks words, and a sender that is "unknown" is no unknown recipient. */
const SIGNS: [RegExp, Blame][] = [
  [QUOTA, "quota"],
  [/\b5\.1\.1\b(?!.*\bsender address)/i, "address"],
  [SENDER, "sender"],
  [SENDER_IN_WORDS, "sender"],
  [ADDRESS, "address"],
  [QUOTA_IN_WORDS, "quota"],
  [SIZE, "mail"],
  // x.7.x is policy, where an account or a domain can be either side's.
  [/\b[45]\.7\.\d+\b(?!.*\b(user|recipient|mailbox)\b)/i, "unknown"],
  [ADDRESS_IN_WORDS, "address"],
];

export const blameFor = (reply: string): Blame => SIGNS.find(([sign]) => sign.test(wordsOf(reply)))?.[1] ?? "unknown";

/** A recipient's own server can say "relay denied" or "sender rejected", but has no use for these codes. */
export const hasSendersCode = (reply: string): boolean => SENDER.test(wordsOf(reply)) || QUOTA.test(wordsOf(reply));

/** The same for two replies that differ only in the address, the time or the server's own reference. */
export function causeOf(reply: string): string {
  const words = wordsOf(reply).toLowerCase();
  const plain = words.split(/[\s,;:]+/).filter((word) => /^[a-z]+\.?$/.test(word));
  return [/\b[45]\.\d+\.\d+\b/.exec(words)?.[0], ...plain.slice(0, 6)].join(" ").trim();
}
