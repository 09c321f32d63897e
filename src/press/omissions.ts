import { House } from "./house.ts";

/** Hears of a part of a report that could not be made. If it returns, the report goes on without that part. */
export type OnOmission = (part: string, error: unknown) => undefined;

/** What a report is set with. */
export interface Style {
  house: House;
  omit: OnOmission;
}

/** One in which a part that fails is the failure of the whole. */
export const strictStyle = (house = new House()): Style => ({
  house,
  omit(_part, error) {
    throw error;
  },
});

/** The drawings of one kind, or none. */
export function drawnOrNone<Drawn>(part: string, draw: () => Drawn[], omit: OnOmission): Drawn[] {
  try {
    return draw();
  } catch (error) {
    omit(part, error);
    return [];
  }
}
