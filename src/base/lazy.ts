import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

export function onFirstUse<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/** A library that most commands never call, and so should not wait for. */
export const lazyLibrary = <Library>(name: string): (() => Library) => onFirstUse((): Library => load(name));

/** What is made for each key, made once. */
export function memoised<Made>(make: (key: string) => Made): (key: string) => Made {
  const made = new Map<string, Made>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
