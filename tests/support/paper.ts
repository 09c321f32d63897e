import { randomFrom } from "../../scripts/random.ts";
import { capture, rendered } from "../../scripts/scans/distorting.ts";
import { aPen, Hand } from "../../scripts/scans/marking.ts";
import { PAPER_SIZES } from "../../src/paper/geometry.ts";

/** A printed sheet on the kitchen table. `marks` is what the sheet command says of its bubbles. */
export async function aFilledSheet({ pdf, marks }, { paper = "a4", seed = "kitchen" } = {}) {
  const random = randomFrom(seed);
  const pages = await rendered(pdf);
  const handOn = (page, pen = aPen(random)) => new Hand(pages[page - 1], PAPER_SIZES[paper].width, pen, random);
  const sheet = {
    pages,
    marks,
    handOn,
    bubble: (order) => marks.find((mark) => mark.order.startsWith(order)),
    mark(bubble, style = "cross", pen = undefined) {
      handOn(bubble.page, pen).mark(bubble, style);
      return bubble.order;
    },
    captured: (page = 1, how = "scanner") => capture(pages[page - 1], PAPER_SIZES[paper], how, random),
  };
  return sheet;
}
