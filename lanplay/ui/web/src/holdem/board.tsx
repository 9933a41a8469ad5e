import { useEffect, useRef, useState } from "preact/hooks";
import { Sentence } from "../kit/sentence";
import type { HoldemFelt, Win } from "../models";
import { FlyingChip, type Spot, Thrown } from "../table/motion";
import { Lit } from "../table/seat";

const WIN_MS = 3000;

/** Pots that went to different players are shown in turn. */
export function useWin({ wins, first_win }: HoldemFelt): Win | undefined {
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    setTurned(0);
    if (wins.length < 2) return;
    const timer = setInterval(() => setTurned((before) => before + 1), WIN_MS);
    return () => clearInterval(timer);
  }, [wins.length]);
  return wins[(first_win + turned) % wins.length];
}

export function Board({ felt, win, dealt }: { felt: HoldemFelt; win?: Win; dealt: boolean }) {
  if (!dealt) {
    return (
      <>
        <b class="game-name">{felt.pot.text}</b>
        <p>{felt.stakes}</p>
        <p>
          <Sentence line={felt.remark} />
        </p>
      </>
    );
  }
  const twice = felt.second_board.length > 0;
  return (
    <>
      <b class="pot">
        <span class="chip" /> {felt.pot.text}
      </b>
      <div class={twice ? "boards twice" : "boards"}>
        <Row cards={felt.board} lit={win && (win.second ? [] : win.fives.flat())} />
        {twice && (
          <Row cards={felt.second_board} lit={win && (win.second ? win.fives.flat() : [])} />
        )}
      </div>
      <p class="under-board">
        {twice && felt.wins.length === 2 ? (
          felt.wins.map((each) => (
            <span class="run" key={each.second}>
              <Sentence line={each.sentence} />
            </span>
          ))
        ) : win ? (
          <>
            <Sentence line={win.sentence} /> <b>{win.how}</b>
          </>
        ) : (
          felt.pots.map((pot) => pot.text).join(" · ") || felt.stakes
        )}
      </p>
      {felt.chips.map(({ stack }, seat) => (
        <Stake key={seat} seat={seat} stack={stack} />
      ))}
      {win?.winners.map((seat) => (
        <Chips key={`won ${seat}`} from="middle" to={seat} count={7} />
      ))}
    </>
  );
}

function Row({ cards, lit }: { cards: number[]; lit?: number[] }) {
  return (
    <div class="board">
      {[0, 1, 2, 3, 4].map((place) => {
        const card = cards[place];
        return (
          <span class="slot" key={place}>
            {card !== undefined && (
              <Thrown key={card} from="middle" delay={place < 3 ? place * 110 : 0}>
                <Lit card={card} lit={lit} />
              </Thrown>
            )}
          </span>
        );
      })}
    </div>
  );
}

/** Chips go to the pot whenever a stack shrinks. */
function Stake({ seat, stack }: { seat: number; stack: number }) {
  const last = useRef({ stack, paid: false });
  if (stack !== last.current.stack) last.current = { stack, paid: stack < last.current.stack };
  return last.current.paid ? <Chips key={stack} from={seat} to="middle" count={3} /> : null;
}

function Chips({ count, ...way }: { from: Spot; to: Spot; count: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, n) => (
        <FlyingChip key={n} {...way} delay={n * 70} />
      ))}
    </>
  );
}
