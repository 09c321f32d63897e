import { TurnsheetError } from "../../base/errors.ts";

// Headings are matched by their letters and digits alone.

const DETAILS = {
  name: /^(full|real|player|players|persons?|contact|your)?name$|^(player|person)$/,
  display: /^displayname$/,
  first: /^(first|given|fore|christian)names?$/,
  middle: /^(middle|additional)names?$/,
  last: /^(last|family|sur)name$/,
  suffix: /^(name)?suffix$/,
  password: /^(password|pass)$/,
  // A plain "Nickname" is what the owner of an address book calls somebody, and is not for other players to see.
  alias: /^(alias|empire|empirename|(in)?game(nick)?name)$/,
  delivery: /^delivery$/,
  zone: /^(time)?zone$/,
  paper: /^paper(size)?$/,
  format: /^formats?$/,
  species: /^(species|design)$/,
};

const EMAIL =
  /^(primary|secondary|alternat(iv)?e|additional|other|home|work|business|personal|contact|players?|your)?e?mail\d*(address)?\d*(value|home|work|personal)?$/;

/** Of a postal address, once the word for its place is off. */
const PARTS = {
  formatted: /^formatted$/,
  address: /^((postal|full)?address|postal|post)$/,
  house: /^(house|street|building)(number|no|nr)$/,
  street: /^(street(address|name)?(line)?1?|(address|addr)?line1|(address|addr)1)$/,
  line2: /^((street|streetaddress|address|addr)(line)?2|line2|extendedaddress)$/,
  line3: /^((street|streetaddress|address|addr)(line)?3|line3)$/,
  line4: /^((street|streetaddress|address|addr)(line)?4|line4)$/,
  flat: /^(apt|apartment|suite|flat)(suite|unit|number|no|etc)*$/,
  box: /^(po|postoffice)box$/,
  suburb: /^(suburb|locality|village|district)$/,
  city: /^((post(al)?)?town|city|suburb|locality|village)((or)?(town|city|suburb))?$/,
  state: /^(state|province|county|region|territory)((or)?(state|province|county|region|territory))*$/,
  postcode: /^(zip(code)?|post(al)?code|eircode|pincode)((or)?(zip(code)?|post(al)?(code)?))?$/,
  country: /^country((or)?region|name)?$/,
};

/** Google Contacts numbers its addresses, as in "Address 2 - City". A bare "Address 2" is a second line. */
const PLACE = /^(home|business|work|other|mailing|shipping|billing|delivery|address\d+(?=\D))|(home|work)$/;

export const badRoster = (message: string, cause?: unknown) => new TurnsheetError("bad-roster", message, { cause });

export type Detail = keyof typeof DETAILS;
export type Part = keyof typeof PARTS;

type Heading =
  { kind: "detail"; detail: Detail } | { kind: "email"; rank: number } | { kind: "postal"; part: Part; place: string };

const matching = <Name extends string>(patterns: Record<Name, RegExp>, key: string): Name | undefined =>
  (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(key));

function headingOf(text: string): Heading | null {
  const key = text.toLowerCase().replace(/\((optional|required)\)|[^a-z\d]/g, "");
  const detail = matching(DETAILS, key.replace(/\d/g, ""));
  if (detail) return { kind: "detail", detail };
  if (EMAIL.test(key))
    return { kind: "email", rank: Number(/\d+/.exec(key)?.[0] ?? (/^(sec|alt|add|other)/.test(key) ? 2 : 1)) };
  const partIn = (rest: string) =>
    matching(PARTS, rest) ?? matching(PARTS, rest.replace(/^(postal)?address|^postal/, ""));
  const [plain, placed] = [partIn(key), partIn(key.replace(PLACE, ""))];
  if (plain) return { kind: "postal", part: plain, place: "" };
  return placed ? { kind: "postal", part: placed, place: PLACE.exec(key)?.[0] ?? "" } : null;
}

const MOST_TITLE_ROWS = 30;

/** Of the rows that have a heading for the name, the one with the most that are known. */
export function headingRow(table: readonly string[][]): { at: number; known: number; hasAddress: boolean } | undefined {
  return table
    .slice(0, MOST_TITLE_ROWS)
    .flatMap((cells, at) => {
      const headings = cells.flatMap((cell) => headingOf(cell) ?? []);
      const isNamed = headings.some(
        (heading) => heading.kind === "detail" && ["name", "display", "first", "last"].includes(heading.detail),
      );
      const known = new Set(headings.map((heading) => JSON.stringify(heading))).size;
      return isNamed ? [{ at, known, hasAddress: headings.some(({ kind }) => kind !== "detail") }] : [];
    })
    .sort((a, b) => b.known - a.known)[0];
}

/** The index of each column that is read. */
export interface Columns {
  details: Map<Detail, number>;
  /** Best first. */
  emails: number[];
  /** Home, business and so on, from left to right. */
  addresses: Map<Part, number>[];
}

function addressesIn(headings: readonly (Heading | null)[], claim: Claim): Columns["addresses"] {
  const parts = headings.flatMap((heading, index) => (heading?.kind === "postal" ? [{ ...heading, index }] : []));
  const streets = parts.filter(({ part }) => ["formatted", "address", "street"].includes(part));
  const addresses = new Map(streets.map(({ place }) => [place, new Map<Part, number>()]));
  for (const column of parts) {
    // A bare "City" goes with the street before it, as after "Home address".
    const owner =
      column.place || streets.includes(column)
        ? column
        : (streets.findLast(({ index }) => index < column.index) ?? streets[0]);
    const address = owner && addresses.get(owner.place);
    if (address) claim(address, column.part, column.index);
  }
  return [...addresses.values()];
}

type Claim = <Key>(columns: Map<Key, number>, key: Key, index: number) => void;

export function columnsOf(texts: readonly string[]): Columns {
  const headings = texts.map(headingOf);
  const claim: Claim = (columns, key, index) => {
    const earlier = columns.get(key);
    if (earlier !== undefined)
      throw badRoster(
        `Two columns of the roster, "${texts[earlier]?.trim()}" and "${texts[index]?.trim()}", are for the same thing. Rename or remove one.`,
      );
    columns.set(key, index);
  };
  const details = new Map<Detail, number>();
  for (const [index, heading] of headings.entries())
    if (heading?.kind === "detail") claim(details, heading.detail, index);
  const emails = headings
    .flatMap((heading, index) => (heading?.kind === "email" ? [{ ...heading, index }] : []))
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index);
  return { details, emails, addresses: addressesIn(headings, claim) };
}
