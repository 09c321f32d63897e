/** Hears of a part of a report that could not be made. If it returns, the report goes on without that part. */
export type OnOmission = (part: string, error: unknown) => undefined;

export const omitNothing: OnOmission = (_part, error) => {
  throw error;
};

/** The drawings of one kind, or none. */
export function drawnOrNone<Drawn>(part: string, draw: () => Drawn[], omit: OnOmission): Drawn[] {
  try {
    return draw();
  } catch (error) {
    omit(part, error);
    return [];
  }
}
