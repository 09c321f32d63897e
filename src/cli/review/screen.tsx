import { Box, Text } from "ink";
import type { Frame, Row } from "./layout.ts";

const COLOURS = { error: "red", good: "green" } as const;

function Rows({ rows }: { rows: Row[] }) {
  return rows.map(({ text, tone }, index) => (
    <Text
      key={index}
      wrap="truncate-end"
      bold={tone === "title" || tone === "error"}
      inverse={tone === "chosen"}
      dimColor={tone === "dim"}
      color={(tone === "error" || tone === "good") && !process.env.NO_COLOR ? COLOURS[tone] : undefined}
    >
      {text || " "}
    </Text>
  ));
}

/** One row short of the terminal, or Ink would clear all of it for every frame. */
export function Screen({ frame, columns, rows }: { frame: Frame; columns: number; rows: number }) {
  return (
    <Box flexDirection="column" width={columns} height={rows - 1}>
      <Text inverse bold wrap="truncate-end">
        {frame.header.padEnd(columns)}
      </Text>
      <Box flexGrow={1}>
        <Box
          flexDirection="column"
          width={frame.listWidth + 1}
          flexShrink={0}
          borderStyle="single"
          borderTop={false}
          borderBottom={false}
          borderLeft={false}
        >
          <Rows rows={frame.list} />
        </Box>
        <Box flexDirection="column" paddingLeft={1} flexGrow={1}>
          <Rows rows={frame.item} />
        </Box>
      </Box>
      <Rows rows={frame.footer} />
    </Box>
  );
}
