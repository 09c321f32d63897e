import type { Cover } from "../../../kit/cover.ts";
import type { View } from "../rules/view.ts";

/** A view with the office's cover: the published JSON, from which every form of a report is made. */
export interface WholeReport extends View, Cover {}

export const isSetUp = ({ events }: View): boolean => events.some(({ type }) => type === "set-out");
