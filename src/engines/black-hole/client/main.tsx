import { orderReader } from "turnsheet/kit";
import { openDesk } from "../../../kit/client/desk.tsx";
import { DECLARATIONS } from "../orders/declarations.ts";
import type { View } from "../rules/view.ts";
import { RingPage } from "./ring.tsx";

openDesk((data) => {
  const [view, reader] = [data.document as View, orderReader(DECLARATIONS)];
  return {
    pages: [{ title: "Map", Page: ({ desk }) => <RingPage desk={desk} view={view} reader={reader} /> }],
    check: (text, onFile) => ({ ...reader.check(text, view, onFile), forecast: [] }),
  };
});
