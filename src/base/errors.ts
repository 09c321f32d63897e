/** A failure that the moderator can act on. Its message gives the cause and the next step. */
export class TurnsheetError extends Error {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The call itself was wrong, whatever the state of the office. */
export class UsageError extends TurnsheetError {
  constructor(message: string) {
    super("usage", message);
  }
}

/** The last line is the one that names the cause in the longer messages of Prisma and others. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1) ?? "";

/** A field that Node or a library adds to its errors, such as `code`. */
export function errorField(error: unknown, ...path: string[]): string | undefined {
  const value = path.reduce(
    (outer: unknown, name) => (outer instanceof Object ? Reflect.get(outer, name) : undefined),
    error,
  );
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

/** An error's code, and SQLite's own where Prisma has wrapped that. */
export function codesOf(error: unknown): string[] {
  const at = (...path: string[]): string | undefined => errorField(error, ...path);
  return [at("code"), at("cause", "originalCode"), at("meta", "driverAdapterError", "cause", "originalCode")].filter(
    (code) => code !== undefined,
  );
}

/** A limit on the size of files shows as a failed write. */
export const isDiskFull = (error: unknown): boolean =>
  codesOf(error).some((code) => /^(ENOSPC|EDQUOT|EFBIG|SQLITE_(FULL|IOERR))/.test(code));
