import type { Link } from "../models";
import { word } from "../words";

const QUIET = 3;

export function QrCode({ link }: { link: Link }) {
  const side = link.squares.length + 2 * QUIET;
  const runs = link.squares.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={word("qr_code")}>
      <rect width={side} height={side} rx="1.5" fill="#fff" />
      <path
        d={runs.join("")}
        transform={`translate(${QUIET} ${QUIET})`}
        shape-rendering="crispEdges"
      />
    </svg>
  );
}
