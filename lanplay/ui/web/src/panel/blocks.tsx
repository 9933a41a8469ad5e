// What a panel has to read.

import { CardFace } from "../kit/card";
import { QrCode } from "../kit/qr";
import { Sentence } from "../kit/sentence";
import type { Grid, Panel, Word } from "../models";
import { word } from "../words";
import { ChartView } from "./chart";
import "./blocks.css";

export function BlockView({ block }: { block: Panel["blocks"][number] }) {
  switch (block.type) {
    case "line":
      return (
        <p>
          <Sentence line={block} />
        </p>
      );
    case "example":
      return (
        <figure class="example">
          <div>
            {block.cards.map((card, place) => (
              <CardFace key={place} card={card} />
            ))}
          </div>
          {block.caption && <figcaption>{block.caption}</figcaption>}
        </figure>
      );
    case "controls":
      return (
        <p class="controls-text">
          {word(`controls_${block.of === "room" ? "room" : block.game}` as Word).replace(
            /\n/g,
            "\n\n",
          )}
        </p>
      );
    case "grid":
      return <GridView grid={block} />;
    case "chart":
      return <ChartView chart={block} />;
    case "progress":
      return (
        <label class="mission">
          <span>{block.label}</span>
          <b class={block.done < block.goal ? "tone-dim" : "tone-good"}>{block.reward}</b>
          <progress value={block.done} max={block.goal} />
          <small>{word("of_goal", { done: block.done, goal: block.goal })}</small>
        </label>
      );
    case "link":
      return (
        <figure class="link">
          <QrCode link={block} />
          <figcaption>{block.url}</figcaption>
        </figure>
      );
  }
}

function GridView({ grid: { heading, rows } }: { grid: Grid }) {
  return (
    <table class="scores">
      <thead>
        <tr>
          <td>{heading.rank}</td>
          <th class="scores-name">{heading.name}</th>
          {heading.figures.map((figure, place) => (
            <th key={place}>{figure}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place} class={row.mine ? "mine" : undefined}>
            <td>{row.rank}</td>
            <th scope="row" class="scores-name">
              {row.name} <small>{row.tag}</small>
            </th>
            {row.figures.map((figure, column) => (
              <td key={column} class={column === row.figures.length - 1 ? `tone-${row.tone}` : ""}>
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
