/** The one canvas renderer, for the flame graph, timeline and memory. It draws only what is in sight. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { printable } from "../format";

export interface Box<Item> {
  item: Item;
  left: number;
  right: number;
  top: number;
  label: string;
  /** The name of a CSS variable. */
  colour: string;
  /** How much of the colour, from 0 to 1. */
  strength: number;
  isFaded?: boolean;
  isPicked?: boolean;
}

export interface Painter {
  pen: CanvasRenderingContext2D;
  colour: (variable: string) => string;
  width: number;
  height: number;
  scrollTop: number;
}

interface Props<Item> {
  label: string;
  boxes: Box<Item>[];
  boxHeight: number;
  fullHeight: number;
  /** Is scrolled into sight whenever it changes. */
  revealTop?: number;
  /** For a view that remembers how far down it is scrolled. */
  scrollTop?: number;
  onScroll?: (scrollTop: number) => void;
  isBusy?: boolean;
  onWidth: (width: number) => void;
  /** Draws over the boxes. */
  decorate?: (painter: Painter) => void;
  tooltip: (item: Item) => ComponentChildren;
  /** `at` is where the click was, in the same terms as a box's place. */
  onPick: (item: Item | undefined, at: { left: number; top: number; scrollTop: number }) => void;
  onOpen?: (item: Item) => void;
  /** These two get fractions of the width. */
  onDrag?: (moved: number) => void;
  onZoom?: (factor: number, anchor: number) => void;
}

const CLICK_SLACK_PX = 3;
const NARROWEST_LABEL_PX = 22;
const CHARACTER_PX = 6;
const WHEEL_NOTCH = 40;
/** A box this near an edge may be under a ruler, or be cut off when a toolbar wraps. */
const REVEAL_MARGIN_BOXES = 4;

export function BoxCanvas<Item>(props: Props<Item>) {
  const { boxes, boxHeight, fullHeight, revealTop } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef({ x: 0, y: 0, distance: 0 });
  const [viewport, setViewport] = useState({ width: 0, height: 0, scrollTop: 0 });
  const [pointer, setPointer] = useState<{ x: number; y: number }>();

  const measure = () => {
    const { clientWidth: width, clientHeight: height, scrollTop } = scroller.current!;
    setViewport({ width, height, scrollTop });
    props.onWidth(width);
  };
  useLayoutEffect(() => {
    const [size, theme] = [new ResizeObserver(measure), new MutationObserver(measure)];
    measure(); // the observer would leave the first frame empty
    size.observe(scroller.current!);
    theme.observe(document.documentElement, { attributeFilter: ["class"] });
    return () => {
      size.disconnect();
      theme.disconnect();
    };
  }, []);
  useLayoutEffect(
    () => paint(canvas.current!, viewport, boxes, boxHeight, props.decorate),
    [viewport, boxes, props.decorate],
  );
  // What the view was last told. Only another value is an order to scroll, and not a late echo.
  const reportedTop = useRef<number>(undefined);
  const report = () => {
    reportedTop.current = scroller.current!.scrollTop;
    props.onScroll?.(reportedTop.current);
  };
  useLayoutEffect(() => {
    if (props.scrollTop !== undefined && props.scrollTop !== reportedTop.current)
      scroller.current!.scrollTop = props.scrollTop;
  }, [props.scrollTop]);
  useEffect(() => {
    const { scrollTop, clientHeight } = scroller.current!;
    if (revealTop === undefined) return;
    const margin = REVEAL_MARGIN_BOXES * boxHeight;
    if (revealTop < scrollTop + margin || revealTop > scrollTop + clientHeight - margin)
      scroller.current!.scrollTop = revealTop - clientHeight / 2;
    report();
  }, [revealTop]);

  const boxAt = (x: number, y: number) => {
    const inRow = boxes.filter(
      ({ top }) => top <= y + viewport.scrollTop && y + viewport.scrollTop < top + boxHeight,
    );
    const near = (slack: number) =>
      inRow.find((box) => box.left - slack <= x && x < box.right + slack);
    return near(0) ?? near(CLICK_SLACK_PX);
  };
  const onPointerMove = (event: PointerEvent) => {
    const isDragging = event.buttons === 1 && props.onDrag;
    setPointer(isDragging ? undefined : { x: event.offsetX, y: event.offsetY });
    if (!isDragging) return;
    const [dx, dy] = [event.clientX - drag.current.x, event.clientY - drag.current.y];
    const distance = drag.current.distance + Math.hypot(dx, dy);
    drag.current = { x: event.clientX, y: event.clientY, distance };
    scroller.current!.scrollTop -= dy;
    props.onDrag!(dx / viewport.width);
  };
  const onWheel = (event: WheelEvent) => {
    // A pinch on a touchpad comes as a wheel with Ctrl. A plain wheel is left to scroll.
    const isZoom = event.ctrlKey || event.metaKey;
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (!props.onZoom || !props.onDrag || !(isZoom || isSideways)) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -WHEEL_NOTCH), WHEEL_NOTCH);
    if (isZoom) props.onZoom(1.5 ** (turn / WHEEL_NOTCH), event.offsetX / viewport.width);
    else props.onDrag(-event.deltaX / viewport.width);
  };
  const hovered = pointer && boxAt(pointer.x, pointer.y);

  return (
    <div class="canvas" aria-busy={props.isBusy}>
      <div
        ref={scroller}
        role="application"
        aria-label={props.label}
        tabIndex={0}
        onScroll={() => {
          measure();
          report();
        }}
      >
        <div style={{ height: `${fullHeight}px`, minHeight: "100%", overflow: "clip" }}>
          <canvas
            ref={canvas}
            style={{ width: `${viewport.width}px`, height: `${viewport.height}px` }}
            onPointerDown={(event) => {
              drag.current = { x: event.clientX, y: event.clientY, distance: 0 };
              setPointer(undefined);
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerLeave={() => setPointer(undefined)}
            onClick={({ offsetX, offsetY }) =>
              drag.current.distance < CLICK_SLACK_PX &&
              props.onPick(boxAt(offsetX, offsetY)?.item, {
                left: offsetX,
                top: offsetY + viewport.scrollTop,
                scrollTop: viewport.scrollTop,
              })
            }
            onDblClick={({ offsetX, offsetY }) => {
              const box = boxAt(offsetX, offsetY);
              if (box) props.onOpen?.(box.item);
            }}
            {...{ onPointerMove, onWheel }}
          />
        </div>
      </div>
      {hovered && (
        <div role="tooltip" class="hover" style={besidePointer(pointer, viewport)}>
          {props.tooltip(hovered.item)}
        </div>
      )}
    </div>
  );
}

function besidePointer(
  { x, y }: { x: number; y: number },
  viewport: Omit<Painter, "pen" | "colour">,
) {
  return {
    ...(x < viewport.width / 2
      ? { left: `${x + 12}px` }
      : { right: `${viewport.width - x + 12}px` }),
    ...(y < viewport.height - 90
      ? { top: `${y + 16}px` }
      : { bottom: `${viewport.height - y + 8}px` }),
  };
}

function paint<Item>(
  canvas: HTMLCanvasElement,
  viewport: Omit<Painter, "pen" | "colour">,
  boxes: Box<Item>[],
  boxHeight: number,
  decorate: Props<Item>["decorate"],
): void {
  canvas.width = viewport.width * devicePixelRatio;
  canvas.height = viewport.height * devicePixelRatio;
  const pen = canvas.getContext("2d")!;
  const style = getComputedStyle(canvas);
  const known: Record<string, string> = {};
  const colour = (variable: string) =>
    (known[variable] ??= style.getPropertyValue(`--${variable}`));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${style.fontFamily}`;
  pen.textBaseline = "middle";

  for (const box of boxes) {
    const top = box.top - viewport.scrollTop;
    const [left, right] = [Math.max(box.left, -2), Math.min(box.right, viewport.width + 2)];
    if (top < -boxHeight || top > viewport.height || right < left) continue;
    const width = Math.max(right - left - (right - left > 3 ? 1 : 0), 0.8);
    pen.globalAlpha = box.strength * (box.isFaded ? 0.25 : 1);
    pen.fillStyle = colour(box.colour);
    pen.fillRect(left, top, width, boxHeight - 1);
    pen.globalAlpha = 1;
    if (width > NARROWEST_LABEL_PX && box.label) {
      pen.fillStyle = colour(box.isFaded ? "muted" : "text");
      pen.fillText(fitted(pen, box.label, width - 8), Math.max(left, 0) + 4, top + boxHeight / 2);
    }
    if (box.isPicked) {
      pen.strokeStyle = colour("text");
      pen.lineWidth = 1.5;
      pen.strokeRect(left, top, width, boxHeight - 1);
    }
  }
  decorate?.({ pen, colour, ...viewport });
}

function fitted(pen: CanvasRenderingContext2D, label: string, width: number): string {
  let text = printable(label);
  if (pen.measureText(text).width <= width) return text;
  text = text.replace(/^aten::/, "");
  if (pen.measureText(text).width <= width) return text;
  text = text.slice(0, Math.ceil(width / CHARACTER_PX));
  while (text && pen.measureText(`${text}…`).width > width) text = text.slice(0, -1);
  return text.length > 1 ? `${text}…` : "";
}
