// What players put round an order, or say back to front. Each is put into words that can be read one by one.

/** What could turn an order round, make it depend on something, or be another order. */
const DOUBT = String.raw`(?!.*([?,;]|\. |\band (?!an? )|\b(if|unless|not|no|never|or|but|instead|maybe|perhaps|until|after|only|then)\b|n't))`;

export const TURNS_OF_PHRASE: readonly [pattern: RegExp, plainer: string][] = [
  [/^(?:\d{1,2}[.)]|[-•]) +(?=\p{L}|\d+ \p{L})/u, ""],
  [/^(?:I should (?:also )?like|I would also like) to /i, ""],
  [/^((?:re)?name|call)\b(.+?),? (?:from now on|please|thanks)\.?$/i, "$1$2"],
  [/^((?:build|add|buy)\b.*) \(\d+ ?(?:cr|credits)\)\.?$/i, "$1"],
  [/^(?:Mr|Mrs|Ms|Mister)\.? \p{Lu}\p{L}+, /u, ""],
  [/\b(?:one|two|three|\d) hex(?:es)? (?=(?:north|south|east|west|to)\b)/i, ""],
  [/\bgo (?:and )?see what (?:the [\p{L} ]+? at )?(\p{L}+) is (?:about|like)/iu, "go to $1"],
  [/\bland (?:at|by|near|on) the (ruin|anomaly)s?\b/i, "land, explore the $1"],
  [/^land (?:a )?party$/i, "land"],
  [/^(?:buy|recruit) (\w+) (?:settlers|colonists|volunteers)\.?$/i, "load $1 settlers"],
  [/^(buy back|redeem) (?:\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?|them|the captives?)\.?$/iu, "$1"],
  [/^make us (\p{L}+?)s? and call us (?:the )?/iu, "design $1, species name "],
  [/^design:? (\p{L}+),? (?:named|called) (?:the )?/iu, "design $1, species name "],
  [/\bis to visit (\p{L}+) and\b/iu, "go to $1 and"],
  // Reasons.
  [/ to (?:check out|investigate|look at|see) the (?:metal echo|radio chatter|oxygen|echo)\.?$/i, ""],
  [new RegExp(String.raw`,? (since|because|so that|so (?=we|i|they|she|it)\b)${DOUBT}.*$`, "i"), ""],
  [
    new RegExp(
      String.raw` \((hoping|hopefully|since|because|to see|looks|sounds|it has|should be)\b${DOUBT}[^()]*\)\.?$`,
      "i",
    ),
    "",
  ],
  [/,? until (I say (otherwise|so|stop)|told otherwise)\.?$/i, " every turn"],
  [/ over the next \w+ turns\.?$/i, ""],
  // What is turned down beside what is wanted, where the two have no word in common.
  [
    /^(?!.*\b(land|party|team|expedition|down)\b.*\b(but|and) do)(.+?),? (?:but|and) (?:do not|don't) land(?: yet)?\.?$/i,
    "$3",
  ],
  [/^(?:no|not the) (\p{L}+), (?:just|only|I want|we want) (?!.*\1)(.+)$/iu, "$2"],
  [/^(survey(?: only)?),? (?:no landing|(?:but )?(?:do not|don't) (?:invade|colonise|settle)(?: yet)?)\.?$/i, "$1"],
  // Staying where she is.
  [/\b(?:stay|remain) (?:at \p{L}+|in port)(?: this turn)?(?:,| and) (?=survey|carry out|land)/iu, ""],
  [/^hold at \p{L}+(?: this turn)?\.?$/iu, "hold"],
  // Who goes down. The leader comes first.
  [/^(?:the )?(?:landing )?party (?:is|should be|will be) (.+?),? led by (\p{L}+)\.?$/iu, "party $2, $1"],
  [/^put (\p{L}+) in charge,? with /iu, "party $1, "],
  [/^[Ll]and (\p{Lu}\p{L}+(?:, \p{Lu}\p{L}+)* and \p{Lu}\p{L}+)\.?$/u, "land, party $1"],
  [/\bland (?:a )?party for (\w+) (turns?|weeks?)/i, "land, stay $1 $2"],
  [/\bmake contact with whoever\b[^,.]*/i, "make contact"],
  // Conditions that are the order's own.
  [/^if (?:anyone|anybody|someone|we are|we're) attack(?:s|ed)(?: us)?,? (run|run away|flee)\.?$/i, "$1 if attacked"],
  [
    /^if (?:we|they|you) meet (?:any )?(people|natives|locals|animals),? (talk|speak|hide|flee|run|fight|trade)(?: (?:to|from|with))?(?: them)?\.?$/i,
    "encounter $1 $2",
  ],
  [/\btalk to (?:everyone|everybody|anyone|anybody)\b/i, "talk to people"],
  [/^(?:please )?change (.+?)'s name to (.+)$/i, "$1 name $2"],
  [/^max(?:imum)? (?=\p{L}+\.?$)/iu, "build max "],
  [/^investigate [^,.-]+ at (\p{L}+) ?[,.:-] go there\b/iu, "go to $1"],
  [/^(ship \d+\W+[^,]+), \d+-ton [\p{L} ]+$/iu, "$1"],
  [/^(?:they|the party) can (?=go on foot|walk|use the|take the)/i, ""],
  [/^encounter (talk|hide|flee|fight|trade)$/i, "encounter all $1"],
  [/^(?:put|add) (\p{L}[\p{L} ]*?) and (\p{L}[\p{L} ]*?) (?:in|into|to) fleet (\d+)\.?$/iu, "$1 join $3, $2 join $3"],
  [/^(scout(?: out)?|check out) (\p{L}+),? and survey(?: it)?/iu, "$1 $2"],
  [/^(?:take|carry) the (?:sleepers|settlers|colonists) to /i, "go to "],
  [/^(factories|industry|warriors):? (\d+)$/i, "build $2 $1"],
  [/^(\d+) (?:into|on|to) (drives|hulls|weapons)\.?$/i, "research $2 $1"],
  [/^investigate the (?:metal echo|radio chatter) at (\p{L}+): /iu, "go to $1, "],
  [/^(\p{L}+?)s? for me$/iu, "choose $1"],
  [/^make (?:them|us|my people) (\p{L}+)\.?$/iu, "$1"],
  [/^(?:they|we) have (keen|plain|dim) senses\.?$/i, "senses $1"],
];
