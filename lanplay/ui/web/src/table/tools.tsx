import type { ComponentChildren } from "preact";
import { Button } from "../kit/button";
import { findOffer, useRoom } from "../room";

const ICONS = {
  eye: "M2 12q10-14 20 0-10 14-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  odds: "M19 5 5 19M7 4a2.5 2.5 0 1 0 .01 0M17 15a2.5 2.5 0 1 0 .01 0",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  bomb: "M9 9a6 6 0 1 0 .01 0M13 8l3 3-2 2-3-3zm2 1 2-2m0-5v1m4 4h1m-2-3 1-1",
  back: "m15 5-7 7 7 7",
  on: "m9 5 7 7-7 7",
  clear: "m6 6 12 12M18 6 6 18",
  less: "M5 12h14",
  more: "M5 12h14m-7-7v14",
};

export function Glyph({ icon, label }: { icon: keyof typeof ICONS; label: string }) {
  return (
    <svg class={`glyph ${icon}`} viewBox="0 0 24 24" role="img" aria-label={label}>
      <path d={ICONS[icon]} />
    </svg>
  );
}

/** The button of one of the page's offers, if there is such an offer. */
export function Offered(props: {
  id: string;
  icon?: keyof typeof ICONS;
  value?: string;
  children?: ComponentChildren;
}) {
  const offer = findOffer(useRoom().model, props.id);
  if (!offer) return null;
  return (
    <Button key={offer.id} offer={offer} value={props.value} repeats={!offer.move}>
      {props.icon ? (
        <Glyph icon={props.icon} label={offer.label} />
      ) : (
        (props.children ?? offer.label)
      )}
    </Button>
  );
}
