import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** The set-up report's, which shows a newcomer what a dilemma is. */
export const OUTSET: Dilemma[] = [
  {
    kind: "one-last-crate",
    title: "Room for one more crate",
    about: "ship",
    follows: true,
    text: "{ship} is stowed, and there is one space left, behind the galley. Three people are waiting on the quay to fill it. A merchant will pay for the carriage of something that ticks. A retired surveyor has a trunk of old logs, and wants only that they be used. And {hand} has found a teacher, who folds up very small.",
    choices: [
      {
        word: "FREIGHT",
        text: "Carry the merchant's crate. Early credits found colonies.",
        result: {
          text: "It was clocks. The merchant paid on the nail, and has told others.",
          credits: 2,
          glory: { trade: 1 },
        },
      },
      {
        word: "TEACHER",
        text: "Take the teacher. A better crew has better odds, all game.",
        result: {
          text: "The teacher gave a week of lectures from behind the galley, and the crew have been insufferable since.",
          skill: "science",
          morale: 1,
          glory: { discovery: 1 },
        },
      },
      {
        word: "LOGS",
        text: "Take the logs. Knowing where to look saves turns.",
        result: {
          text: "Most of it was about the food. But one page has a star ringed twice, and it will bear your name in the almanac.",
          rumour: true,
          glory: { discovery: 3 },
        },
      },
    ],
    default: "LOGS",
  },
];
