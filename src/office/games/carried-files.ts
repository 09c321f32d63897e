import { hash } from "node:crypto";
import type { CarriedFile, NamedFile, TurnDocument } from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Desk } from "../home/office.ts";

// The files that an engine makes for its players are much alike, and shrink to a third when packed together. A stored
// document only names them, which also spares each check and each run from unpacking them.

/** By digest. */
type Bundle = Record<string, CarriedFile>;

const bundleFormat = blobFormat<Bundle>("report", [], "tight");

/** Each report that is sent unpacks the whole of its bundle. */
const BUNDLE_BYTES = 2 ** 18;

const isCarried = (file: NamedFile | CarriedFile): file is CarriedFile => !("digest" in file);
const contentOf = (file: CarriedFile): string => ("text" in file ? file.text : file.base64);
const digestOf = (file: CarriedFile): string => hash("sha256", `${file.name}\n${contentOf(file)}`).slice(0, 16);

/** As it is stored, and as its engine gets it back. */
export const withFilesNamed = (document: TurnDocument): TurnDocument =>
  document.files?.some(isCarried)
    ? {
        ...document,
        files: document.files.map((file) => (isCarried(file) ? { name: file.name, digest: digestOf(file) } : file)),
      }
    : document;

/** Gathers the files of an entry's documents. */
export class Bundler {
  readonly #full: { batch: number; content: Uint8Array<ArrayBuffer> }[] = [];
  #open: Bundle = {};
  #bytes = 0;
  #batch = 0;

  /** The answer is the number of the bundle that has its files, if it carries any. */
  add({ files = [] }: TurnDocument): number | undefined {
    const [carried, batch] = [files.filter(isCarried), this.#batch];
    for (const file of carried) {
      this.#open[digestOf(file)] = file;
      this.#bytes += 1 + contentOf(file).length;
    }
    if (this.#bytes >= BUNDLE_BYTES) this.#close();
    return carried.length > 0 ? batch : undefined;
  }

  /** The rows of those that are to be stored now. */
  take(entryId: number) {
    if (this.#bytes > 0) this.#close();
    return this.#full.splice(0).map((bundle) => ({ ...bundle, entryId, kind: "files" }));
  }

  #close(): void {
    this.#full.push({ batch: this.#batch++, content: bundleFormat.pack(this.#open) });
    [this.#open, this.#bytes] = [{}, 0];
  }
}

export async function withFilesCarried({ tx }: Desk, document: TurnDocument, entryId: number, batch: number) {
  const { content } = await tx.entryBatch.findUniqueOrThrow({
    where: { entryId_kind_batch: { entryId, kind: "files", batch } },
  });
  const bundle = bundleFormat.unpack(content);
  return { ...document, files: document.files?.map((file) => (!isCarried(file) && bundle[file.digest]) || file) };
}
