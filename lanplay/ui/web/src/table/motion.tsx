import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A seat's number, or the middle of the table. */
export type Spot = number | "middle";

/** The transform that would put an element on a spot. */
function onto(spot: Spot, element: Element): string {
  const here = element.getBoundingClientRect();
  const there =
    element.closest(".table")?.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect() ??
    here;
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return `translate(${x}px, ${y}px)`;
}

function useEntrance(frames: (element: Element) => Keyframe[], duration: number, delay: number) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    element.animate(frames(element), { duration, delay, easing: "ease-out", fill: "backwards" });
  }, []);
  return ref;
}

/** Flies in when it is first drawn. A new `key` makes it fly again. */
export function Thrown(props: { from: Spot; delay?: number; children: ComponentChildren }) {
  const frames = (element: Element) => [
    { transform: `${onto(props.from, element)} rotate(-25deg) scale(.4)`, opacity: 0 },
    { opacity: 1, offset: 0.25 },
    { transform: "none" },
  ];
  return (
    <span class="thrown" ref={useEntrance(frames, 340, props.delay ?? 0)}>
      {props.children}
    </span>
  );
}

/** A chip that is seen only on its way. */
export function FlyingChip({ from, to, delay }: { from: Spot; to: Spot; delay: number }) {
  const frames = (element: Element) => [
    { transform: onto(from, element), opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 1, offset: 0.9 },
    { transform: onto(to, element), opacity: 0 },
  ];
  return <span class="chip flying" ref={useEntrance(frames, 650, delay)} />;
}
