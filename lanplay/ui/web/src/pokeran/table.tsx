import { useState } from "preact/hooks";
import type { PokeranFelt } from "../models";
import { Felt } from "../table/felt";
import { usePeek } from "../table/peek";
import { Advice, StatusBar } from "../table/status";
import type { GameProps } from "../table/table";
import { Glyph, Offered } from "../table/tools";
import { word } from "../words";
import { Hand } from "./hand";
import { Result, Trick } from "./trick";
import "./pokeran.css";

const TIME_TO_PICK_MS = 2500;

let keptHidden = false; // so that a visit to a replay does not turn the cards up

export function PokeranTable({ table, felt, mode, teaching, children }: GameProps<PokeranFelt>) {
  const [hidden, setHidden] = useState(keptHidden);
  keptHidden = hidden;
  const [peeking, handlers] = usePeek(TIME_TO_PICK_MS);
  const holding = felt.hand.length > 0 && !felt.result;
  const playing = holding && mode === "seat";
  const covered = playing && hidden && !peeking;
  const seats = table.seats.length;
  const inPlay = holding ? (seats > 3 ? 21 : 18) : 24;
  const depth = felt.result ? Math.max(24, 17.5 + 1.35 * seats) : inPlay;
  return (
    <>
      <Felt table={table} depth={depth} own={holding && <span />}>
        {felt.result ? <Result felt={felt} result={felt.result} /> : <Trick felt={felt} />}
      </Felt>
      <div class="dock">
        <StatusBar table={table}>
          {!felt.result && <Offered id="unseen" icon="grid" />}
          {playing && (
            <button type="button" aria-pressed={hidden} onClick={() => setHidden(!hidden)}>
              <Glyph icon="eye" label={word("hide_cards")} />
            </button>
          )}
        </StatusBar>
        {playing && !teaching && (
          <div class="tools">
            <Offered id="hint" />
            <Offered id="previous_play" icon="back" />
            <Offered id="next_play" icon="on" />
            <Offered id="bomb" icon="bomb" />
            <Offered id="clear" icon="clear" />
            <Offered id="sort" />
          </div>
        )}
        {holding && (
          <div {...(hidden && handlers)}>
            <Hand felt={felt} covered={covered} live={playing} />
          </div>
        )}
        {!teaching && (
          <Advice table={table} lines={covered || mode !== "seat" ? [] : [felt.advice]} />
        )}
        <div class="foot">
          {children}
          {playing && !teaching && (
            <div class="moves">
              <Offered id="pass" />
              <Offered id="play">{covered ? word("play") : undefined}</Offered>
            </div>
          )}
        </div>
      </div>
    </>
  );
}
