/** Where the seats go. Lengths are in em, and points run from 0 to 1 across the ring. */

export type Point = readonly [x: number, y: number];

const WIDE_FROM = 1.65;
const TALL_EM = 28;
const WIDE_EM = 46;
const MOST_PIXELS = 22; // to an em, on a screen within reach

const row = (count: number, spread: number) =>
  Array.from({ length: count }, (_, n) => 0.5 + (n - (count - 1) / 2) * spread);

function leftSide(others: number, wide: boolean): Point[] {
  if (others < 3) return [];
  if (wide)
    return others < 6
      ? [[0, 0.5]]
      : [
          [0.22, 1],
          [0, 0.5],
        ];
  if (others < 5) return [[0, 0.2]];
  return others < 8
    ? [
        [0, 0.85],
        [0, 0.38],
      ]
    : [
        [0.03, 0.97],
        [0, 0.61],
        [0, 0.25],
      ];
}

/** `depth` is how many em the game needs from top to bottom. */
export function layRing(seats: number, width: number, height: number, depth: number) {
  const wide = width / height > WIDE_FROM && height > 300;
  const left = leftSide(seats - 1, wide);
  const across = Math.max(0, seats - 1 - 2 * left.length);
  const spread = wide ? [0.4, 0.28, 0.21][across - 2] : [0.4, 0.33][across - 2];
  const points: Point[] = [
    [0.5, 1],
    ...left,
    ...row(across, spread ?? 0).map((x): Point => [x, 0]),
    ...left.map(([x, y]): Point => [1 - x, y]).reverse(),
  ];
  return {
    points, // clockwise from the reader's place
    em: wide
      ? Math.min(width / WIDE_EM, height / (depth + 1))
      : Math.min(width / TALL_EM, height / depth, MOST_PIXELS),
    shape: wide ? "wide" : left.length > 1 ? "crowded" : "roomy",
  };
}
