import { CardBack } from "../kit/card";
import { Sentence } from "../kit/sentence";
import type { HoldemFelt, Hole, Line } from "../models";
import { Felt } from "../table/felt";
import { Thrown } from "../table/motion";
import { usePeek } from "../table/peek";
import { Lit } from "../table/seat";
import { Advice, StatusBar } from "../table/status";
import type { GameProps } from "../table/table";
import { Offered } from "../table/tools";
import { word } from "../words";
import { Betting } from "./betting";
import { Board, useWin } from "./board";
import "./holdem.css";

export function HoldemTable({ table, felt, mode, teaching, children }: GameProps<HoldemFelt>) {
  const win = useWin(felt);
  const lit = win?.fives.flat();
  const { hole } = felt;
  const holding = hole.cards.length > 0;
  const dress = (seat: number) => ({
    betting: !win && !!felt.chips[seat]?.bet.chips,
    won: win?.winners.includes(seat),
    lit,
  });
  const gain: Line = { type: "line", spans: win && felt.aside ? [felt.aside] : [], tone: "strong" };
  const own = holding && <HoleCards hole={hole} lit={lit} />;
  return (
    <>
      <Felt table={table} depth={holding ? 27 : 25.5} own={own} dress={dress}>
        <Board felt={felt} win={win} dealt={table.dealt} />
      </Felt>
      <div class="dock">
        {holding && (
          <p class="hand-name">
            <Sentence line={hole.name} />
          </p>
        )}
        <StatusBar table={table}>
          <Offered id="show_odds" icon="odds" />
          <Offered id="hide" icon="eye" />
        </StatusBar>
        {!teaching && (
          <div class="counsel">
            <Advice
              table={table}
              lines={mode === "display" ? [] : [felt.odds, hole.remark, gain]}
            />
            {felt.moves.includes("fold") && <Offered id="hint" />}
            {felt.wins.length > 0 && <Offered id="ask_straddle" />}
          </div>
        )}
        <div class={mode === "seat" && table.me !== null ? "foot kept" : "foot"}>
          {children}
          {felt.moves.length > 0 && !teaching && <Betting felt={felt} />}
        </div>
      </div>
    </>
  );
}

function HoleCards({ hole, lit }: { hole: Hole; lit?: number[] }) {
  const [peeking, handlers] = usePeek(0);
  return (
    <fieldset class="hole" aria-label={word("your_hand")} {...handlers}>
      {hole.cards.map((card, place) => (
        <Thrown key={card} from="middle" delay={place * 150}>
          {hole.hidden && !peeking ? <CardBack /> : <Lit card={card} lit={lit} />}
        </Thrown>
      ))}
    </fieldset>
  );
}
