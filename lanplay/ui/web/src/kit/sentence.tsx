import type { Line } from "../models";
import { useRoom } from "../room";
import { cardName } from "../words";
import "./sentence.css";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = "♦♣♥♠";

/** As a screen reader should say it. */
export function spoken(line: Line): string {
  return line.spans
    .map((span) => {
      if (typeof span === "string") return span;
      return span.type === "cards" ? span.cards.map(cardName).join(", ") : span.text;
    })
    .join("");
}

/** A mention of an offer can be tapped, unless it is a move: those have their own buttons. */
export function Sentence({ line }: { line: Line }) {
  const { model, use } = useRoom();
  const parts = line.spans.map((span) => {
    if (typeof span === "string") return span;
    if (span.type === "cards") {
      return span.cards.map((card) => (
        <span
          key={card}
          class={`card-word suit-${card % 4}`}
          role="img"
          aria-label={cardName(card)}
        >
          {RANKS[card >> 2]}
          {SUITS[card % 4]}
          {"\ufe0e"}
        </span>
      ));
    }
    const offer = model.offers.find(({ id }) => id === span.offer);
    if (!offer || offer.move) return <b key={span.offer}>{span.text}</b>;
    return (
      <button key={offer.id} type="button" class="mention" onClick={() => use(offer)}>
        {span.text}
      </button>
    );
  });
  return <span class={`sentence tone-${line.tone}`}>{parts}</span>;
}
