import { expect, test } from "vitest";
import { commandsUnder, createProgram, exampleOf } from "../../src/cli/program.ts";

test.each(commandsUnder(createProgram({})).map(([name]) => name))(
  "the help of %s has an example that is a right call",
  (name) => {
    let [help, called] = ["", ""];
    const program = createProgram({
      writeOut: (text) => {
        help += text;
      },
    });
    for (const [words, command] of commandsUnder(program))
      command.action(() => {
        called = words;
      });
    program.parse(
      exampleOf(name)
        .match(/"[^"]*"|\S+/g)
        .map((word) => word.replaceAll('"', "")),
      { from: "user" },
    );
    expect(`${called} `).toMatch(new RegExp(`^${name} `));
    expect(() => program.parse([...name.split(" "), "--help"], { from: "user" })).toThrow("(outputHelp)");
    expect(help).toContain(`Example:\n  turnsheet ${name}`);
  },
);
