import { placeName } from "../../rules/empire/navigation.ts";
import type { EventOf } from "../../rules/events.ts";
import type { NativesEvent } from "../../rules/natives/events.ts";
import { FAITH_TO_JOIN } from "../../rules/natives/peoples.ts";
import type { View } from "../../rules/view.ts";
import { gatewayText } from "./empire-news.ts";
import { starName, type Wordings } from "./words.ts";
import { toolsAt } from "./worlds.ts";

function answerText({ ship, answer }: EventOf<"petitioned">, view: View): string {
  switch (answer.kind) {
    case "banished":
      return `They took offence: the stars blinked, and ${ship.name} was back at ${placeName(view, answer.to)}.`;
    case "silence":
      return "They heard it to the end, and said nothing.";
    case "teaching":
      return `They answered with a lesson in ${answer.field}, worth ${answer.points} points.`;
    case "gateway":
      return `They showed her a gateway, ${gatewayText(view, answer.gateway)}.`;
  }
}

export const NATIVES_WORDINGS: Wordings<NativesEvent["type"]> = {
  "taken-for-gods": ({ ship, hex, people }, view) => ({
    weight: 7.3,
    headline: `Gods on ${starName(view, hex)}`,
    text: `The ${people} of ${placeName(view, hex)} took the crew of ${ship.name} for gods. They give double in barter, and their faith grows twice as fast.`,
  }),
  bartered: ({ ship, hex, people, tons, technology }, view) => ({
    weight: 4.5,
    headline: `Barter on ${starName(view, hex)}`,
    text: `${ship.name} taught the ${people} of ${starName(view, hex)} the use of ${toolsAt(technology)}, for ${tons} tons of raw materials.`,
  }),
  preached({ ship, hex, people, change, faith }, view) {
    const how = change > 0 ? "listened to" : change < 0 ? "stoned" : "shrugged at";
    return {
      weight: 4.5,
      headline: `A mission to the ${people}`,
      text: `The ${people} of ${starName(view, hex)} ${how} the preachers of ${ship.name}. Their faith is ${faith} of ${FAITH_TO_JOIN}.`,
    };
  },
  converted: ({ hex, people, colony, settlers }, view) => ({
    weight: 8.2,
    headline: `The ${people} join you`,
    text: `The ${people} of ${placeName(view, hex)} joined your empire of their own will. Their world is colony ${colony.number}, and counts ${settlers} settlers.`,
  }),
  petitioned: (petition, view) => ({
    weight: 7.8,
    headline: `Before the Elders of ${starName(view, petition.hex)}`,
    text: `${petition.ship.name} laid your petition before the ${petition.people} of ${placeName(view, petition.hex)}. ${answerText(petition, view)}`,
  }),
};
