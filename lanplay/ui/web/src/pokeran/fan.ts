/** Where the cards of a hand go, in rows that overlap. Lengths are in pixels. */

// The narrowest strip of a card that is put up with, by the number of rows.
const NARROWEST = [42, 30, 27, 25, 0];
const CONTROLS = 235;
// In card widths.
const HEIGHT = 1.4;
const ROW = 0.92;
const LIFT = 0.18;

/** The size follows the deal, not what is left of it, so that nothing jumps after a play. */
export function layFan(count: number, dealt: number, width: number) {
  const most = Math.max(count, dealt);
  const rows = 1 + NARROWEST.findIndex((least, n) => width / Math.ceil(most / (n + 1)) >= least);
  const columns = Math.ceil(most / rows);
  const depth = LIFT + HEIGHT + ROW * (rows - 1);
  const beside = innerWidth > innerHeight; // the table is beside the hand, not above it
  const room = beside ? Math.max(innerHeight - CONTROLS, 90) : innerHeight * (rows > 2 ? 0.3 : 0.2);
  const card = Math.min((width / columns) * 1.3, room / depth, 96);
  const used = Math.ceil(count / columns);
  const across = Math.ceil(count / used);
  const step = Math.min(card * 1.06, (width - card) / Math.max(1, across - 1));
  const top = card * (LIFT + (ROW * (rows - used)) / 2);
  const spots = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / across);
    const inRow = Math.min(across, count - row * across);
    const left = (width - card - step * (inRow - 1)) / 2;
    return { x: left + step * (place % across), y: top + row * card * ROW };
  });
  const nearest = (x: number, y: number) => {
    const gaps = spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
    return gaps.indexOf(Math.min(...gaps));
  };
  return { card, step, row: card * ROW, height: card * depth, spots, nearest };
}
