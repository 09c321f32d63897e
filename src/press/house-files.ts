import { readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { messageOf, TurnsheetError } from "../base/errors.ts";
import { filesUnder, readTextFile, withFile } from "../base/files.ts";
import { packagePath } from "../base/package.ts";
import { likeliest } from "../base/spelling.ts";

export interface Logo {
  filename: string;
  contentType: string;
  content: Uint8Array;
}

/** An office's own templates and logo, as they were when they were read. */
export interface HouseFiles {
  /** By their paths under templates/. */
  overrides: Map<string, { file: string; source: string }>;
  logo: Logo | null;
  /** Why some of them could not be taken up. */
  faults: string[];
  /** Changes when any of them does. */
  stamp: string;
}

export const noHouseFiles = (stamp = ""): HouseFiles => ({ overrides: new Map(), logo: null, faults: [], stamp });

export const dataAddress = ({ contentType, content }: Omit<Logo, "filename">): string =>
  `data:${contentType};base64,${Buffer.from(content).toString("base64")}`;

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
  const isJpeg = content[0] === 0xff && content[1] === 0xd8;
  const contentType = content.subarray(1, 4).toString() === "PNG" ? "image/png" : isJpeg ? "image/jpeg" : null;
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

/** The same object as `earlier`, if nothing has changed. */
export function readHouseFiles(home: string, logo: string | undefined, earlier: HouseFiles): HouseFiles {
  const folder = join(home, "templates");
  const names = templatesIn(folder);
  const logoFile = logo ? resolve(home, logo) : null;
  const files = [...names.map((name) => join(folder, name)), ...(logoFile ? [logoFile] : [])];
  const stamp = files.map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`).join();
  if (stamp === earlier.stamp) return earlier;
  const house = noHouseFiles(stamp);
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
  return house;
}
