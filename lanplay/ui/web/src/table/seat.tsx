import type { ComponentChildren } from "preact";
import { CardBack, CardFace } from "../kit/card";
import { Sentence } from "../kit/sentence";
import type { SeatModel } from "../models";
import { Thrown } from "./motion";
import "./seat.css";

export const HUES = [24, 205, 335, 265, 160, 45, 0, 185, 295];

/** What a game adds to a seat. */
export interface Dressing {
  betting?: boolean;
  won?: boolean;
  lit?: number[]; // the winning cards, beside which the others fade
}

export function Lit({ card, lit }: { card: number; lit?: number[] }) {
  return (
    <span class={lit?.length ? (lit.includes(card) ? "lit" : "unlit") : ""}>
      <CardFace card={card} />
    </span>
  );
}

/** With children, which are the reader's own cards, it has no avatar. */
export function Seat(
  props: Dressing & { seat: SeatModel; number: number; children?: ComponentChildren },
) {
  const { seat, number, children } = props;
  const { part } = seat;
  const states = { acting: seat.to_act, out: part.out, won: props.won, betting: props.betting };
  const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
  return (
    <div class={`place ${classes.join(" ")}`} data-spot={number}>
      <div class="plate">
        <b class="who">{seat.name}</b>
        <span class="holding">
          <Sentence line={part.holding} />
        </span>
        <span class="badges">
          {part.score && <b class="tally">{part.score}</b>}
          {part.badges.map((badge) => (
            <b key={badge}>{badge}</b>
          ))}
        </span>
      </div>
      <div class="bust">
        {children ??
          (part.cards.length ? (
            part.cards.map((card) => <Lit key={card} card={card} lit={props.lit} />)
          ) : (
            <>
              <span class="backs">
                {[0, 1, 2].slice(0, part.backs).map((n) => (
                  <Thrown key={n} from="middle" delay={n * 150 + number * 30}>
                    <CardBack />
                  </Thrown>
                ))}
              </span>
              <span class="face" aria-hidden="true" style={{ "--hue": HUES[number % HUES.length] }}>
                {[...seat.name][0]}
              </span>
            </>
          ))}
      </div>
      <div class="doing">
        {part.doing.spans.length ? <Sentence line={part.doing} /> : seat.note && <i>{seat.note}</i>}
      </div>
      {!seat.bot && seat.note && part.doing.spans.length > 0 && <i class="absent">{seat.note}</i>}
    </div>
  );
}
