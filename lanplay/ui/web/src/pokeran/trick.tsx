import { CardFace } from "../kit/card";
import { Sentence } from "../kit/sentence";
import type { Grid, PokeranFelt } from "../models";
import { Thrown } from "../table/motion";

/** The play to beat, on top of the one that it beat. */
export function Trick({ felt }: { felt: PokeranFelt }) {
  const before = felt.earlier[felt.earlier.length - 1];
  const chained = felt.chain.spans.length > 0;
  return (
    <>
      {felt.table.length > 0 && (
        <div class="pile">
          {before && (
            <div class="spread beaten" aria-hidden="true">
              {before.cards.map((card, n) => (
                <span key={n}>
                  <CardFace card={card} />
                </span>
              ))}
            </div>
          )}
          <Played felt={felt} />
        </div>
      )}
      <p class={felt.table.length ? "" : "game-name"}>
        <Sentence line={felt.caption} />
      </p>
      <p class={chained ? "chain" : ""}>
        <Sentence line={chained ? felt.chain : felt.remark} />
      </p>
    </>
  );
}

function Played({ felt }: { felt: PokeranFelt }) {
  return (
    <div key={`${felt.owner} ${felt.table}`} class={felt.bomb ? "spread bomb" : "spread"}>
      {felt.table.map((card, n) => (
        <Thrown key={n} from={felt.owner ?? "middle"} delay={n * 30}>
          <CardFace card={card} />
        </Thrown>
      ))}
    </div>
  );
}

export function Result({ felt, result }: { felt: PokeranFelt; result: Grid }) {
  return (
    <div class="outcome">
      <Played felt={felt} />
      <ol aria-label={result.heading.name}>
        {result.rows.map((row) => (
          <li key={row.name} class={row.mine ? "mine" : ""}>
            <small>{row.rank}</small>
            <span class="finisher">
              <span class="who">{row.name}</span>
              <small>{row.tag}</small>
            </span>
            <b class={`tone-${row.tone}`}>{row.figures}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
