// What players say back to front, or with too little to go by. Each is put into words that can be read one by one.

export const TURNS_OF_PHRASE: readonly [pattern: RegExp, plainer: string][] = [
  [/\bland (?:at|by|near|on) the (ruin|anomaly)s?\b/i, "land, explore the $1"],
  [/^(?:buy|recruit) (\w+) (?:settlers|colonists|volunteers)$/i, "load $1 settlers"],
  [/^(buy back|redeem) (?:\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?|them|the captives?)$/iu, "$1"],
  [/^make us (\p{L}+?)s? and call us (?:the )?/iu, "design $1, species name "],
  [/^design:? (\p{L}+),? (?:named|called) (?:the )?/iu, "design $1, species name "],
  [/^make (?:them|us|my people) (\p{L}+)$/iu, "$1"],
  [/^(?:they|we) have (keen|plain|dim) senses$/i, "senses $1"],
  [/\bgo (?:and )?see what (?:the [\p{L} ]+? at )?(\p{L}+) is (?:about|like)/iu, "go to $1"],
  [/^investigate [^,.-]+ at (\p{L}+) ?[,.:-]/iu, "go to $1,"],
  [/^(?:take|carry) the (?:sleepers|settlers|colonists) to /i, "go to "],
  // What is turned down beside what is wanted, where the two have no word in common.
  [/^(?:no|not the) (\p{L}+), (?:just|only|I want|we want) (?!.*\1)(.+)$/iu, "$2"],
  [/^(if [^,]*\b(?:attack|shoot|fire|threat)[^,]*?),? (?:we should |just |always )*(run|run away|flee)\b/i, "$2 $1"],
  [
    /^(?:and |plus |also )?(?:an?|another) (?=(?:factory|scout|explorer|merchantman|colony ship|frigate|fortress)\b[ ,]*(?:please|too)?$)/i,
    "1 ",
  ],
  [/\bput ((?:\w+ )?(?:warriors?|soldiers|troops|settlers|colonists)) on(?:to)? (?=the |ship )/i, "load $1 on "],
  [/^((?:the )?\w+) it is\b/i, "choose $1"],
  // Which would else be taken for "landing party".
  [/\bland (?=party|team)/i, "land a "],
  [/^(drives|hulls|weapons):? (\d\d+)$/i, "research $1 $2"],
  [/^(?:on )?encounters?:? (talk|hide|flee|fight|trade)$/i, "encounter all $1"],
  [/^(ship \d+\W+[^,]+), \d+-ton [\p{L} ]+$/iu, "$1"],
  [/\bships (\d+)(?: and|,| ?[&+]) ?(\d+)\b/i, "ship $1 and ship $2"],
  [/^(factories|factory|industry|warriors):? x? ?(\d+|max)$/i, "build $2 $1"],
  [/(\d|credits?|cr|factor(?:y|ies)|industry|warriors?) a (turn|week)\b/i, "$1 every $2"],
  [/\b(?:for )?(?:a|the) (turn|week)\b(?! (?:after|before))/i, "1 $1"],
];
