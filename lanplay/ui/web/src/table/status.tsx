import type { ComponentChildren } from "preact";
import { Sentence } from "../kit/sentence";
import type { Line, Table } from "../models";
import { useRoom } from "../room";
import { word } from "../words";

/** Whose turn it is, and their clock. Its children are small buttons. */
export function StatusBar({ table, children }: { table: Table; children?: ComponentChildren }) {
  const { text, mine, clock } = table.status;
  const left = clock ? Math.min(1, clock.seconds / clock.limit) : Number(mine);
  return (
    <div class={`turn ${mine ? "mine" : ""} ${clock?.urgent ? "urgent" : ""}`}>
      <div class="turn-text">
        <b>{mine ? word("your_turn") : text}</b>
        <span class="bank">{clock?.bank && <small>{clock.bank}</small>}</span>
        {clock && <span role="timer">{clock.text}</span>}
        <div class={clock || mine ? "time" : "time idle"}>
          <div style={{ transform: `scaleX(${left})` }} />
        </div>
      </div>
      {children}
    </div>
  );
}

/** The note, or else the first of some lines that says anything, or else the dealer's news. */
export function Advice({ table, lines = [] }: { table: Table; lines?: Line[] }) {
  const { note } = useRoom().model;
  const said = [note, ...lines].find((line) => line.spans.length);
  const [news] = table.news;
  return (
    <div class="advice">
      <p aria-live="polite">{said && <Sentence line={said} />}</p>
      <p aria-live="polite" class={said ? "unseen-text" : "news"}>
        {news && <Sentence line={news} />}
      </p>
    </div>
  );
}
