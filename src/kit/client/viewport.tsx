import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../press/drawing.ts";

/** The point in the middle, and how many pixels go to one of the drawing's units. */
export interface Camera extends Point {
  zoom: number;
}

/** The part of the drawing that is in view. */
export interface Sight extends Camera {
  width: number;
  height: number;
}

interface Props {
  label: string;
  /** The view goes there whenever this is another object. With a size it zooms to show so much. */
  focus: Point & { width?: number; height?: number };
  zooms: { least: number; most: number };
  onTap(at: Point, zoom: number): void;
  children(sight: Sight): ComponentChildren;
}

/** In pixels: a finger that moves less has tapped. */
const SLIP = 6;
const STEP = { pan: 60, zoom: 1.4 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A drawing to pan and zoom by finger, mouse or keys. */
export function Viewport({ label, focus, zooms, onTap, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [camera, setCamera] = useState<Camera>({ x: focus.x, y: focus.y, zoom: 1 });
  const touch = useRef({ fingers: new Map<number, Point>(), travelled: 0 });
  const allowed = (zoom: number): number => Math.min(zooms.most, Math.max(zooms.least, zoom));

  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: frame.current?.clientWidth ?? 0, height: frame.current?.clientHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const { x, y, width, height } = focus;
    if (size.width > 0)
      setCamera(({ zoom }) => ({
        x,
        y,
        zoom: width && height ? allowed(Math.min(size.width / width, size.height / height)) : zoom,
      }));
  }, [focus, size.width > 0]);

  /** From the middle of the frame, in pixels. */
  function offsetOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0, width = 0, height = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }
  const pan = (right: number, down: number): void =>
    setCamera(({ x, y, zoom }) => ({ x: x + right / zoom, y: y + down / zoom, zoom }));
  const magnify = (times: number, about: Point = { x: 0, y: 0 }): void =>
    setCamera(({ x, y, zoom: old }) => {
      const zoom = allowed(old * times);
      return { x: x + about.x / old - about.x / zoom, y: y + about.y / old - about.y / zoom, zoom };
    });

  function press(event: PointerEvent): void {
    const { fingers } = touch.current;
    touch.current.travelled = fingers.size === 0 ? 0 : Number.POSITIVE_INFINITY;
    fingers.set(event.pointerId, offsetOf(event));
    frame.current?.setPointerCapture(event.pointerId);
  }
  function drag(event: PointerEvent): void {
    const { fingers } = touch.current;
    const [from, to] = [fingers.get(event.pointerId), offsetOf(event)];
    if (!from) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    touch.current.travelled += Math.hypot(to.x - from.x, to.y - from.y);
    const spread = (at: Point): number => Math.max(1, Math.hypot(at.x - (other?.x ?? 0), at.y - (other?.y ?? 0)));
    if (other) magnify(spread(to) / spread(from), other);
    else if (touch.current.travelled > SLIP) pan(from.x - to.x, from.y - to.y);
  }
  function lift(event: PointerEvent): void {
    const [wasDown, at] = [touch.current.fingers.delete(event.pointerId), offsetOf(event)];
    if (wasDown && event.type === "pointerup" && touch.current.travelled <= SLIP)
      onTap({ x: camera.x + at.x / camera.zoom, y: camera.y + at.y / camera.zoom }, camera.zoom);
  }
  function key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) pan(arrow[0] * STEP.pan, arrow[1] * STEP.pan);
    else if (["+", "=", "-"].includes(event.key) && !event.ctrlKey && !event.metaKey)
      magnify(event.key === "-" ? 1 / STEP.zoom : STEP.zoom);
    else return;
    event.preventDefault();
  }
  function wheel(event: WheelEvent): void {
    event.preventDefault();
    magnify(event.deltaY < 0 ? 1.2 : 1 / 1.2, offsetOf(event));
  }

  const sight = { ...camera, width: size.width / camera.zoom, height: size.height / camera.zoom };
  return (
    <div class="viewport">
      <div
        ref={frame}
        class="pane"
        role="application"
        aria-label={`${label}. The arrow keys move it, and + and - zoom.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys.
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onWheel={wheel}
        onKeyDown={key}
      >
        {size.width > 0 && (
          <svg
            aria-hidden="true"
            viewBox={`${sight.x - sight.width / 2} ${sight.y - sight.height / 2} ${sight.width} ${sight.height}`}
          >
            {children(sight)}
          </svg>
        )}
      </div>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => magnify(STEP.zoom)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => magnify(1 / STEP.zoom)}>
          −
        </button>
      </div>
    </div>
  );
}
