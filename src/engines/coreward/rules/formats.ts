/** Raised by any change that makes the same inputs give another result. */
export const RULES_VERSION = 2;

/** Step n turns a record of format n into one of format n + 1. */
export const RECORD_UPGRADES: readonly ((record: object) => object)[] = [];
