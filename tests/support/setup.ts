import fc from "fast-check";
import "./compiled-once.ts";

fc.configureGlobal({ seed: 1981 });
