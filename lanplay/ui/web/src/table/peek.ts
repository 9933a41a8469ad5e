import { useRef, useState } from "preact/hooks";

/** Face-down cards are seen while they are held, and for `linger` milliseconds after. */
export function usePeek(linger: number) {
  const [peeking, setPeeking] = useState(false);
  const timer = useRef(0);
  const release = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setPeeking(false), linger);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A touch sticks to the card that it began on, and that one is about to be replaced.
      if (!peeking) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      clearTimeout(timer.current);
      setPeeking(true);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return [peeking, handlers] as const;
}
