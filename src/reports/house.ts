import { readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { messageOf, TurnsheetError } from "../base/errors.ts";
import { filesUnder, readTextFile, withFile } from "../base/files.ts";
import { packagePath } from "../base/package.ts";
import { likeliest } from "../game/index.ts";

export interface Logo {
  filename: string;
  contentType: string;
  content: Uint8Array;
}

interface House {
  /** By their paths under templates/. */
  overrides: Map<string, { file: string; source: string }>;
  logo: Logo | null;
  /** Why some of the office's files could not be taken up. */
  faults: string[];
  /** Changes when any of it does. */
  stamp: string;
}

/** A process works for one office at a time. */
let house: House = { overrides: new Map(), logo: null, faults: [], stamp: "" };

const faults = new Set<string>();

/** A part of the house style that fails gives way to the built-in one. Whoever asked for the page then collects the reasons. */
export const noteStyleFault = (fault: string): void => void faults.add(fault);

export function takeStyleFaults(): string[] {
  const taken = [...faults];
  faults.clear();
  return taken;
}

/** For a moderator who is there to put it right. */
export function requireSoundStyle(): void {
  const [fault] = takeStyleFaults();
  if (fault) throw new TurnsheetError("bad-template", fault);
}

export const currentHouse = (): House => house;
export const houseLogo = (): Logo | null => house.logo;

export const dataAddress = ({ contentType, content }: Omit<Logo, "filename">): string =>
  `data:${contentType};base64,${Buffer.from(content).toString("base64")}`;

export const logoAddress = (): string | null => house.logo && dataAddress(house.logo);

/** Less the backups and notes that editors leave. */
const templatesIn = (folder: string): string[] =>
  filesUnder(folder)
    .filter((file) => /^[^.#].*\.(hbs|css)$/.test(basename(file)))
    .map((file) => relative(folder, file).replaceAll(sep, "/"))
    .sort();

export const builtInTemplates = (): string[] => [
  ...templatesIn(packagePath("templates")),
  ...templatesIn(packagePath("turnsheets")).map((name) => `turnsheets/${name}`),
];

export const builtInFile = (name: string): string =>
  packagePath(name.startsWith("turnsheets/") ? name : `templates/${name}`);

const MOST_LOGO_BYTES = 200_000;

function readLogo(file: string): Logo {
  const content = withFile("read the logo", file, () => readFileSync(file));
  const contentType =
    content.subarray(1, 4).toString() === "PNG"
      ? "image/png"
      : content[0] === 0xff && content[1] === 0xd8
        ? "image/jpeg"
        : null;
  if (!contentType || content.length > MOST_LOGO_BYTES)
    throw new TurnsheetError(
      "bad-template",
      `The logo, ${file}, must be a PNG or JPEG of at most ${MOST_LOGO_BYTES / 1000} kB, since it goes in every report.`,
    );
  return { filename: basename(file), contentType, content };
}

function readOverride(folder: string, name: string): { file: string; source: string } {
  const [file, known] = [join(folder, name), builtInTemplates()];
  if (known.includes(name)) return { file, source: readTextFile(file).replace(/\r\n?/g, "\n") };
  const guess = known.find((other) => basename(other) === basename(name)) ?? likeliest(name, known);
  throw new TurnsheetError(
    "bad-template",
    `${file} overrides no template. ${guess ? `Did you mean templates/${guess}?` : 'See "turnsheet style list".'}`,
  );
}

/** Takes up an office's own templates and logo, as they now are. */
export function adoptHouseStyle(home: string, logo: string | undefined): void {
  const folder = join(home, "templates");
  const names = templatesIn(folder);
  const logoFile = logo ? resolve(home, logo) : null;
  const files = [...names.map((name) => join(folder, name)), ...(logoFile ? [logoFile] : [])];
  const stamp = files.map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`).join();
  if (stamp !== house.stamp) {
    house = { overrides: new Map(), logo: null, faults: [], stamp };
    faults.clear();
    const reads = [
      ...names.map((name) => () => house.overrides.set(name, readOverride(folder, name))),
      () => Object.assign(house, { logo: logoFile && readLogo(logoFile) }),
    ];
    for (const read of reads) {
      try {
        read();
      } catch (error) {
        house.faults.push(messageOf(error));
      }
    }
  }
  house.faults.forEach(noteStyleFault);
}
