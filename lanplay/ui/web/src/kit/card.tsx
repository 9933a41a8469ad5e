import { cardName } from "../words";
import "./card.css";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const STEM = "M11 12h2q0 8 4 11H7q4-3 4-11z";
// Diamonds, clubs, hearts and spades, each in a square of 24. Fonts would draw some as emoji.
const SUITS = [
  "M12 0q4 7 9.5 12Q16 17 12 24q-4-7-9.5-12Q8 7 12 0z",
  `M8.4 9.8a5.2 5.2 0 1 1 7.2 0 5.2 5.2 0 1 1-3.6 6.4 5.2 5.2 0 1 1-3.6-6.4z${STEM}`,
  "M12 23C9 18 1 14 1 7.5 1 1 10-.5 12 6.5 14-.5 23 1 23 7.5 23 14 15 18 12 23z",
  `M12 0c3 5 10.5 8.5 10.5 14 0 5.5-8 7-10.5 1.5C9.5 21 1.5 19.5 1.5 14 1.5 8.5 9 5 12 0z${STEM}`,
];

/** As wide as `--card`. Its rank and suit can be read from the top left corner alone. */
export function CardFace({ card }: { card: number }) {
  const rank = RANKS[card >> 2];
  const suit = SUITS[card % 4];
  return (
    <svg class={`card suit-${card % 4}`} viewBox="0 0 50 70" role="img" aria-label={cardName(card)}>
      <text x={rank === "10" ? 2 : 4} y="20" letter-spacing="-2">
        {rank}
      </text>
      <path class="corner" d={suit} transform="translate(4 24) scale(.6)" />
      <path class="pip" d={suit} transform="translate(20 39) scale(1.1)" />
    </svg>
  );
}

export function CardBack() {
  return <span class="card back" />;
}
