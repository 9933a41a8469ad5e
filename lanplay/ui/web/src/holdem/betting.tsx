import { useState } from "preact/hooks";
import { Sentence } from "../kit/sentence";
import type { HoldemFelt, Sizing } from "../models";
import { findOffer, useRoom } from "../room";
import { Glyph, Offered } from "../table/tools";
import { word } from "../words";

const NOTCHES = 100;

/** Early decisions have a row of their own, so a late tap on one never lands on a move. */
export function Betting({ felt }: { felt: HoldemFelt }) {
  const { model } = useRoom();
  if (felt.moves.includes("fold")) {
    return <Moves key={`${model.turn} ${felt.sizing?.start}`} sizing={felt.sizing} />;
  }
  return (
    <>
      <p class="prompt">
        <Sentence line={felt.prompt} />
      </p>
      <div class="early">
        {felt.moves.map((id) => id !== "undo" && <Offered key={id} id={id} />)}
      </div>
    </>
  );
}

function Moves({ sizing }: { sizing: Sizing | null }) {
  const { model, preferences } = useRoom();
  // Kept as typed, since the core reads amounts and says what is wrong with one.
  const [typed, setTyped] = useState(String(sizing?.start));
  const total = /^\d+$/.test(typed)
    ? Number(typed).toLocaleString(preferences.language ?? "en")
    : typed;
  const free = findOffer(model, "check")?.primary;
  return (
    <>
      {sizing && <Sizer sizing={sizing} typed={typed} total={total} set={setTyped} />}
      <div class="moves">
        <Offered id="fold" />
        <Offered id={free ? "check" : "call"} />
        <Offered id="raise" value={typed}>
          {sizing && `${sizing.label} ${total}`}
        </Offered>
      </div>
    </>
  );
}

function Sizer(props: { sizing: Sizing; typed: string; total: string; set(typed: string): void }) {
  const { least, most, step, presets, label, span } = props.sizing;
  const chips = Number(props.typed.replace(/\D/g, ""));
  const set = (to: number) => props.set(String(Math.max(least, Math.min(most, to))));
  // Small raises are the common ones, so they get most of the slider's length.
  const notch = NOTCHES * Math.sqrt(Math.max(0, chips - least) / (most - least || 1));
  const slide = (to: number) => {
    const exact = least + (most - least) * (to / NOTCHES) ** 2;
    set(to % NOTCHES ? Math.round(exact / step) * step : exact);
  };
  const nudge = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    set(chips + way * step);
  };
  return (
    <>
      <div class="presets">
        {presets.map(({ id, label, total }) => (
          <button
            key={id}
            type="button"
            aria-pressed={total.chips === chips}
            onClick={() => set(total.chips)}
          >
            {label} <small>{total.text}</small>
          </button>
        ))}
      </div>
      <div class="sizer">
        <button type="button" onClick={() => set(chips - step)}>
          <Glyph icon="less" label={word("less")} />
        </button>
        <input
          type="range"
          max={NOTCHES}
          value={notch}
          aria-label={span}
          aria-valuetext={props.total}
          style={{ "--filled": `${notch}%` }}
          onInput={(event) => slide(event.currentTarget.valueAsNumber)}
          onKeyDown={nudge}
        />
        <button type="button" onClick={() => set(chips + step)}>
          <Glyph icon="more" label={word("more")} />
        </button>
        <input
          type="text"
          inputMode="numeric"
          maxLength={15}
          aria-label={label}
          value={props.typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => props.set(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </div>
    </>
  );
}
