import type { UnitChoices } from "../../../kit/index.ts";
import type { View } from "../rules/view.ts";

export const dealChoices = (_view: View): UnitChoices[] => [];
