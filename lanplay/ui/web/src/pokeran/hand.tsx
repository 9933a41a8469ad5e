import { useEffect, useRef, useState } from "preact/hooks";
import { CardBack, CardFace } from "../kit/card";
import type { Held, PokeranFelt } from "../models";
import { useRoom } from "../room";
import { Thrown } from "../table/motion";
import { useSize } from "../table/size";
import { cardName, word } from "../words";
import { layFan } from "./fan";

const DRAG_PIXELS = 14;

function moved(hand: Held[], held: Held, place: number): Held[] {
  const others = hand.filter(({ id }) => id !== held.id);
  return [...others.slice(0, place), held, ...others.slice(place)];
}

export function Hand({
  felt,
  covered,
  live,
}: {
  felt: PokeranFelt;
  covered: boolean;
  live: boolean;
}) {
  const { use, pending } = useRoom();
  const { ref, width } = useSize<HTMLFieldSetElement>();
  // What the finger did is shown at once, and stands until the core has answered.
  const [guess, setGuess] = useState<Pick<PokeranFelt, "hand" | "picks">>();
  const [drag, setDrag] = useState<{ held: Held; x: number; y: number }>();
  const grip = useRef<{ x: number; y: number; left: number; top: number; dragged: boolean }>(
    undefined,
  );
  useEffect(() => {
    if (!pending) setGuess(undefined);
  }, [pending]);
  const { hand, picks } = pending && guess ? guess : felt;
  const fan = layFan(hand.length, felt.deal_size, width);
  const order = drag ? moved(hand, drag.held, fan.nearest(drag.x, drag.y)) : hand;

  function send(id: string, value: string, change: Partial<PokeranFelt>) {
    setGuess({ hand, picks, ...change });
    use(id, value);
  }

  function toggle(id: number) {
    const next = picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id];
    send("select", next.join(" "), { picks: next });
  }

  const handlers = (held: Held, left: number, top: number) => ({
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      grip.current = { x: event.clientX, y: event.clientY, left, top, dragged: false };
    },
    onPointerMove(event: PointerEvent) {
      const from = grip.current;
      if (!from || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
      const [x, y] = [event.clientX - from.x, event.clientY - from.y];
      from.dragged ||= Math.hypot(x, y) > DRAG_PIXELS;
      if (from.dragged) setDrag({ held, x: from.left + x, y: from.top + y });
    },
    onPointerUp() {
      if (drag) send("arrange_card", `${held.id} ${order.indexOf(drag.held)}`, { hand: order });
    },
    onLostPointerCapture() {
      setDrag(undefined);
    },
    onClick(event: MouseEvent) {
      if (!event.detail || !grip.current?.dragged) toggle(held.id); // a key's click has no detail
    },
  });

  // Elements keep their order during a drag, since one that is moved loses its pointer.
  return (
    <fieldset
      ref={ref}
      class={covered ? "fan covered" : "fan"}
      aria-label={word("your_hand")}
      disabled={!live}
      style={{ height: `${fan.height}px`, "--card": `${fan.card}px` }}
    >
      {width > 0 &&
        hand.map((held, dealt) => {
          const place = order.findIndex(({ id }) => id === held.id);
          const dragged = drag?.held.id === held.id;
          const { x, y } = (dragged ? drag : fan.spots[place]) ?? { x: 0, y: 0 };
          return (
            <button
              key={held.id}
              type="button"
              class={dragged ? "dragged" : ""}
              aria-pressed={picks.includes(held.id)}
              style={{
                transform: `translate(${x}px, ${y}px)`,
                zIndex: dragged ? 99 : place,
                width: `${fan.step}px`,
                height: `${fan.row}px`,
              }}
              {...handlers(held, x, y)}
            >
              <span class="unseen-text">{cardName(held.card)}</span>
              <span aria-hidden="true">
                <Thrown from="middle" delay={(dealt * 450) / hand.length}>
                  {covered ? <CardBack /> : <CardFace card={held.card} />}
                </Thrown>
              </span>
            </button>
          );
        })}
    </fieldset>
  );
}
