import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../models";
import { useRoom } from "../room";
import "./button.css";

const SETTLE_MS = 400;

interface Props {
  offer: Offer;
  value?: string;
  /** In place of the offer's label. */
  children?: ComponentChildren;
  /** The accessible name, for children that are only a picture. */
  label?: string;
  class?: string;
  /** It is harmless, and meant to be tapped again and again. */
  repeats?: boolean;
  /** In place of using the offer. */
  onPress?: () => void;
}

/** One that cannot be used is still sent, since the answer is the reason why not. */
export function Button({ offer, value, children, label, repeats, onPress, ...rest }: Props) {
  const { model, use } = useRoom();
  const meaning = repeats ? "" : [offer.id, offer.arg, offer.move && model.turn].join();
  const [settled, setSettled] = useState("");
  const touched = useRef(meaning);
  const firedAt = useRef(-SETTLE_MS);
  const ready = repeats || settled === meaning;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);

  function press(event: MouseEvent) {
    const byFinger = event.detail > 0;
    if (!ready || (byFinger && touched.current !== meaning)) return;
    if (!repeats && event.timeStamp - firedAt.current < SETTLE_MS) return;
    firedAt.current = event.timeStamp;
    if (onPress) onPress();
    else use(offer, value);
  }

  const looks = [offer.primary && "primary", offer.chosen && "chosen", offer.why_not && "off"];
  return (
    <button
      type="button"
      class={["button", rest.class, ...looks].filter(Boolean).join(" ")}
      aria-label={label}
      aria-disabled={!ready || !!offer.why_not}
      aria-pressed={offer.chosen || undefined}
      onPointerDown={() => {
        touched.current = ready ? meaning : "";
      }}
      onClick={press}
    >
      {children ?? offer.label}
    </button>
  );
}

export function Buttons({ offers }: { offers: (Offer | undefined)[] }) {
  return (
    <div class="button-row">
      {offers.map((offer) => offer && <Button key={offer.id + offer.arg} offer={offer} />)}
    </div>
  );
}

/** For an answer or a switch that the model names, but does not list as an offer. */
export function plainOffer(id: string, label: string, primary = false): Offer {
  const texts = { why_not: "", help: "", arg: "", value: "", choice: "" };
  const rest = { act: null, confirm: null, choices: [], actions: [], chosen: false, move: false };
  return { id, label, primary, typed: "", ...texts, ...rest };
}
