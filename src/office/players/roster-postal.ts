import { UsageError } from "../../base/errors.ts";
import type { Columns, Part } from "./roster-headings.ts";

/** The parts that a row has, in the order of their columns. */
export type Address = Map<Part, string>;

/** Google Contacts puts several values in one cell, in the same order in each column. */
export const valuesIn = (cell = ""): string[] => cell.split(":::").map((value) => value.trim());

/** The first that a letter could be sent to. An address book often has a country alone under the others. */
export function addressIn(cells: readonly string[], { addresses }: Columns): Address | undefined {
  return addresses
    .map(
      (columns): Address =>
        new Map(
          [...columns].flatMap(([part, index]) => {
            const [value] = valuesIn(cells[index]);
            // With no column for the city, a suburb stands where it would.
            return value ? [[part === "suburb" && !columns.has("city") ? "city" : part, value]] : [];
          }),
        ),
    )
    .find((address) => (["formatted", "address", "street", "line2", "box"] as const).some((part) => address.has(part)));
}

const FIVE_DIGIT_COUNTRIES =
  /^(usa?|unitedstates(ofamerica)?|de|germany|deutschland|fr|france|it|italy|italia|es|spain|españa|fi|finland|suomi|mx|mexico|méxico)$/;
const STATES_WITH_A_ZERO =
  /^(ct|ma|me|nh|nj|pr|ri|vt|connecticut|massachusetts|maine|newhampshire|newjersey|puertorico|rhodeisland|vermont)$/;

export const hasFiveDigits = (address: Address | undefined): boolean => /^\d{5}$/.test(address?.get("postcode") ?? "");

/** A spreadsheet takes a postcode for a number, and drops the zero that it begins with. */
function postcodeOf(address: Address, othersHaveFiveDigits: boolean): string | undefined {
  const postcode = address.get("postcode");
  if (!postcode || !/^[1-9]\d{2,3}$/.test(postcode)) return postcode;
  const letters = (part: Part): string => (address.get(part) ?? "").toLowerCase().replace(/\P{L}/gu, "");
  const country = letters("country");
  if (country ? FIVE_DIGIT_COUNTRIES.test(country) : STATES_WITH_A_ZERO.test(letters("state")))
    return postcode.padStart(5, "0");
  if (!country && othersHaveFiveDigits)
    throw new UsageError(
      `The postcode ${postcode} may have lost a zero at its start. Type it in a cell formatted as text, or give the row a Country.`,
    );
  return postcode;
}

/** Some rosters have the whole address in one column, and its town or postcode again to sort by. */
function holdsTown(lines: string, address: Address): boolean {
  const [city, postcode] = [address.get("city"), address.get("postcode")];
  const later = lines.split(/[,\n]/).slice(1);
  return postcode
    ? later.some((line) => line.includes(postcode)) && lines.includes(city ?? "")
    : later.some((line) => line.trim() === city);
}

/** The lines for an envelope. The order of the columns shows whether a house number or a postcode comes first. */
export function postalOf(address: Address, othersHaveFiveDigits: boolean): string {
  const formatted = address.get("formatted");
  if (formatted) return formatted;
  const order = [...address.keys()];
  const [whole, city, state, country] = (["address", "city", "state", "country"] as const).map((part) =>
    address.get(part),
  );
  const withHouse = (road: Part): string =>
    order.flatMap((part) => (part === "house" || part === road ? address.get(part) : [])).join(" ");
  const box = address.get("box")?.replace(/^\d+$/, "PO Box $&");
  const street = [
    ...(address.has("street") ? [withHouse("street")] : []),
    ...(["flat", "line2", "line3", "line4"] as const).map((part) => address.get(part)),
    box,
    address.get("suburb"),
  ].filter((line) => line && !whole?.split(/\s*[,\n]\s*/).includes(line));
  const lines = [address.has("street") ? whole : withHouse("address"), ...street].filter(Boolean).join("\n");
  if (holdsTown(lines, address)) return country && !lines.includes(country) ? `${lines}\n${country}` : lines;

  const postcode = postcodeOf(address, othersHaveFiveDigits);
  const town =
    city && postcode && /^[A-Z]{2,3}$/.test(state ?? "")
      ? [`${city}, ${state} ${postcode}`]
      : city && postcode && order.indexOf("postcode") < order.indexOf("city")
        ? [`${postcode} ${city}`, state]
        : [city, state, postcode];
  return [lines, ...town, country].filter(Boolean).join("\n");
}
