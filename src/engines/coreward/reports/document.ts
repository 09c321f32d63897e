import type { Cover } from "../../../kit/cover.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import type { View } from "../rules/view.ts";

/** A view with the office's cover, from which every form of a report is made. */
export interface WholeReport extends View, Cover {}

/** The published JSON of a report. */
export interface JsonReport extends View<KnownSystem[]>, Cover {}

export const isSetUp = ({ events }: View): boolean => events.some(({ type }) => type === "set-out");
