import { lazyLibrary } from "../base/lazy.ts";

const qrcode = lazyLibrary<typeof import("qrcode")>("qrcode");

/** A QR code as an SVG path, in which each of its squares is one unit. */
export function qrDrawing(text: string): { path: string; size: number } {
  const { modules } = qrcode().create(text, { errorCorrectionLevel: "Q" });
  const squares = [...modules.data].flatMap((dark, index) =>
    dark ? `M${index % modules.size} ${Math.floor(index / modules.size)}h1v1h-1z` : [],
  );
  return { path: squares.join(""), size: modules.size };
}
