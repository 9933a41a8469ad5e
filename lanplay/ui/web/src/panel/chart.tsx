import type { Chart } from "../models";
import { word } from "../words";

const COLOURS = "#f6c453 #5cb8f0 #f07ba5 #7fe0a8 #b79cf5 #f5975c #6fdede #d9dedb #b5c95a".split(
  " ",
);
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 312, 10, 160];

export function ChartView({ chart }: { chart: Chart }) {
  const curves = chart.curves.slice(0, COLOURS.length);
  const all = curves.flatMap((curve) => curve.scores);
  const low = all.reduce((a, b) => Math.min(a, b), 0);
  const high = all.reduce((a, b) => Math.max(a, b), 0);
  const rounds = Math.max(1, chart.rounds);
  const steps = Math.max(1, ...curves.map((curve) => curve.scores.length - 1));
  const x = (round: number) => LEFT + (round / rounds) * (RIGHT - LEFT);
  const y = (score: number) => BOTTOM - ((score - low) / (high - low || 1)) * (BOTTOM - TOP);
  const figure = (score = 0) =>
    score.toLocaleString(document.documentElement.lang, { signDisplay: "exceptZero" });
  const levels = [0, ...[low, high].filter((score) => Math.abs(y(score) - y(0)) > 12)];
  return (
    <figure class="chart">
      <svg viewBox="0 0 320 180" role="img" aria-label={word("chart")}>
        {levels.map((score) => (
          <g key={score}>
            <path d={`M${LEFT} ${y(score)}H${RIGHT}`} stroke="var(--line)" />
            <text x={LEFT - 5} y={y(score) + 3} text-anchor="end">
              {figure(score)}
            </text>
          </g>
        ))}
        {[...new Set([1, Math.ceil(rounds / 2), rounds])].map((round) => (
          <text key={round} x={x(round)} y="176" text-anchor="middle">
            {chart.first_round + round - 1}
          </text>
        ))}
        {curves
          .map(({ scores }, place) => (
            <polyline
              key={place}
              points={scores.map((score, n) => `${x((n * rounds) / steps)},${y(score)}`).join(" ")}
              stroke={COLOURS[place]}
              stroke-width={place ? 1.5 : 3}
            />
          ))
          .reverse()}
      </svg>
      <figcaption>
        {curves.map(({ name, scores }, place) => (
          <span key={place} style={{ color: COLOURS[place] }}>
            <bdi>{name}</bdi> <b>{figure(scores[scores.length - 1])}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
