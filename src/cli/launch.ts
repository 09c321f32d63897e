#!/usr/bin/env node
// The installed command. Help needs none of the office, and starts much sooner from this one CommonJS file.
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const words = process.argv.slice(2);
const asksOnlyForHelp = words.pop() === "--help" && words.every((word) => /^[a-z]+$/.test(word));

if (asksOnlyForHelp) {
  try {
    // Unlike a stream, the console is not troubled by a reader that stops listening.
    createProgram({ writeOut: (text) => console.log(text.trimEnd()) }).parse();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode;
  }
} else void import(new URL("main.js", import.meta.url).href);
