/** What a receipt may have to say besides the orders; `flag` is the moderator's short form. */
const REMARKS = {
  "other-address": {
    flag: "sent from another address",
    text: "These orders came from an address that is not your registered one, with the right password. If you did not send them, tell the moderator at once.",
  },
  deputy: { flag: "sent by their deputy", text: "These orders came with the deputy's password." },
  "several-blocks": {
    flag: "two blocks in one mail; the last counts",
    text: "Your mail held more than one block of orders for this turn. Only the last one counts.",
  },
  "no-end": {
    flag: "no END line",
    text: "There was no END line, so your orders were read as far as your signature or the end of your own text.",
  },
  "password-line": {
    flag: "a PASSWORD line among the orders",
    text: "A PASSWORD line among orders changes nothing. It goes in an ACCOUNT block, which takes your second password; send HELP for its form.",
  },
  "older-report": {
    flag: "perhaps meant for an earlier turn",
    text: "Your orders name no turn, so they were taken for the turn shown above. If you wrote them before you read your latest report, you may want to send new ones.",
  },
  "unreadable-attachment": {
    flag: "an attachment could not be read",
    text: "An attachment could not be read, and no orders were taken from it.",
  },
  "altered-file": {
    flag: "a file was altered, to hide a password in it",
    text: "A file of yours held your password, so the moderator gets it with that blotted out. If that spoils it, send one without.",
  },
  "slow-clock": {
    flag: "dated long before the orders on file",
    text: "This mail is dated a year or more before orders of yours that we already had. It was taken as the newer, so please check the clock on your computer.",
  },
  "later-turn": {
    flag: "for a later turn",
    text: "These orders are for a later turn, and are kept for it. They were checked against your present position, and will be checked again when their turn comes.",
  },
  "under-later": {
    flag: "read after later orders",
    text: "These orders reached us before others of yours, but were read after them. Wherever the two differ, the later ones count.",
  },
  "kept-orders": {
    flag: "sent ahead",
    text: "You sent these orders ahead. Their turn has come, and they have been checked against your new report.",
  },
  rechecked: {
    flag: "checked again",
    text: "Your last report has been corrected, so these orders have been checked again, against the new one.",
  },
  checked: {
    flag: "checked only",
    text: "This was only a check: nothing was submitted. To submit these orders, send them again with ORDERS in place of CHECK.",
  },
  shown: { flag: "asked for", text: "You asked to see these. Nothing has changed." },
  scanned: {
    flag: "read from a sheet",
    text: "These orders were read from your order sheet, and the moderator has confirmed them.",
  },
  entered: { flag: "entered by the moderator", text: "The moderator entered these orders for you." },
  accepted: {
    flag: "accepted by the moderator",
    text: "The moderator has taken the orders that were refused earlier.",
  },
  corrected: {
    flag: "corrected by the moderator",
    text: "The moderator has corrected your orders. Please check them.",
  },
  withdrawn: {
    flag: "withdrawn by the moderator",
    text: "The moderator has withdrawn orders that you sent. Only those below now count.",
  },
};

export type Remark = keyof typeof REMARKS;
export const remarkText = (remark: Remark): string => REMARKS[remark].text;
export const flagSummary = (remark: Remark): string => REMARKS[remark].flag;

/** Why nothing was taken from a mail: for the moderator, and for the player. */
const REFUSALS = {
  "wrong-password": {
    summary: "wrong password",
    text: "The password on the ORDERS line is not the one for that player. Yours is in your welcome letter; if you have lost it, send the word FORGOT, then your game and player number.",
  },
  "wrong-request-password": {
    summary: "wrong or missing password",
    text: "Your request was not carried out, because its first line does not have that player's password.",
  },
  "wrong-second-password": {
    summary: "wrong or missing second password",
    text: "Nothing was changed. An ACCOUNT line needs your second password, which is in your welcome letter.",
  },
  "past-limit": { summary: "past a limit", text: "Your mail was not read." },
  "no-password": {
    summary: "no password",
    text: "The ORDERS line has no password. Put your own in place of the last word of the template's first line.",
  },
  "unknown-game": { summary: "unknown game", text: "The ORDERS line names a game that is not run here." },
  "unknown-player": {
    summary: "unknown player",
    text: "The first line needs your player number after the name of the game, and has none that this game knows.",
  },
  "other-player": {
    summary: "headed with another player's number",
    text: "The ORDERS line has another player's number, and the password on the ORDERS line is not theirs.",
  },
  "which-game": {
    summary: "the number and password fit two games",
    text: "You have that number and password in more than one game. Put the game's name in the subject, and send them again.",
  },
  "no-heading": {
    summary: "no ORDERS line",
    text: "Your mail seems to hold orders, but they do not start with an ORDERS line. It goes above them, and not in the subject.",
  },
  "run-together": {
    summary: "the line breaks are lost",
    text: "Your ORDERS line runs on into other words: the line breaks were lost or garbled on the way. Send them again as plain text, or in an attached text file.",
  },
  automatic: {
    summary: "new orders in an automatic reply",
    text: "Your orders came in a mail that was marked as an automatic reply.",
  },
  "not-started": {
    summary: "the game has not started",
    text: "The game has not started. Your set-up report will come when it does; send your orders after that.",
  },
  late: {
    summary: "late, for a turn that is over",
    text: "Your orders are for a turn that is over, so they will not be carried out in it. The moderator has them, and may carry them over to the coming turn: if so, you will get a receipt. Without one, they are never used. To be sure, send your orders for the coming turn, with its TURN line.",
  },
  "past-deadline": {
    summary: "came after the deadline",
    text: "Your orders came after the deadline, when the turn had been worked out without them. They now wait for the moderator, who may run it again with them or carry them over to the next: either way, you will get a receipt. Without one, they are never used, and the turn stands as it was run. You need not send them again.",
  },
  "not-deputy": {
    summary: "from a deputy, for a turn that is not theirs",
    text: "Your password as a deputy is not good for that turn. The letter that gave it names your turns.",
  },
  "deputy-ended": {
    summary: "from a deputy, after the absence",
    text: "Your password as a deputy was right, but your turn of duty has ended: the absence for which you stood in is over, or has been called off. If you have been named again since, use the password in the newer letter.",
  },
  "deputy-orders-only": {
    summary: "from a deputy, who may only give orders",
    text: "Your password as a deputy was right, but it is good only for ORDERS and CHECK. Anything else is for the player to ask.",
  },
  repeated: {
    summary: "the same as last turn's, with no TURN line",
    text: "These are the orders that your last turn was run with, so they were not taken again. If you do mean them for another turn, add its TURN line.",
  },
  overtaken: {
    summary: "older than the orders on file",
    text: "This mail was written before you last sent or withdrew orders, so it has changed nothing. That is by its date: if it is the newer, put your computer's clock right and send it again.",
  },
  "no-usable-order": { summary: "no usable order", text: "Your mail held no order that could be used." },
  "empty-mail": { summary: "an empty mail", text: "Your mail was empty." },
  "unreadable-attachment": {
    summary: "an attachment that cannot be read",
    text: "Your attachment could not be read. If it holds orders, put them in the mail itself or in a plain text file, under their ORDERS line.",
  },
};

export type RefusalReason = keyof typeof REFUSALS;

const OF_OWN_HEADINGS: Partial<Record<RefusalReason, string>> = {
  "wrong-password":
    "The password in the first line of your orders is not the right one. Yours is in your welcome letter; if you have lost it, send the word FORGOT, then your game and player number.",
  "no-password": "The first line of your orders has no password. Put your own in place of the template's.",
  "unknown-player": "The first line of your orders has a number that is not yours.",
  "other-player": "The first line of your orders has another player's number.",
  "no-heading": "Your mail seems to hold orders, but they lack their first line.",
};

/** For a player of a game that has a heading of its own, "ORDERS line" would mean nothing. */
export const refusalText = (reason: RefusalReason, hasOwnHeading = false): string =>
  (hasOwnHeading && OF_OWN_HEADINGS[reason]) || REFUSALS[reason].text;
export const refusalSummary = (reason: RefusalReason): string => REFUSALS[reason].summary;

/** Reasons that come only after the right password, which proves who wrote. */
export const PROVEN: readonly RefusalReason[] = [
  "late",
  "past-deadline",
  "repeated",
  "overtaken",
  "no-usable-order",
  "automatic",
  "not-deputy",
];

/** Reasons that only a deputy is told. */
export const OF_DEPUTIES: readonly RefusalReason[] = ["not-deputy", "deputy-ended", "deputy-orders-only"];
