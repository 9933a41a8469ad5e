// What the room has to say, above and over the table.

import { useEffect, useState } from "preact/hooks";
import { Buttons } from "../kit/button";
import { Icon } from "../kit/icon";
import { Sentence, spoken } from "../kit/sentence";
import type { RoomModel } from "../models";
import { findOffer, useRoom } from "../room";
import { isDisplay } from "../visitor";
import { word } from "../words";
import { StepView } from "./steps";

const READING_MS = 12_000;

/** A remark takes room from the cards, so it goes once read, unless it offers a way on. */
export function Remarks({ room: { remark, alarm, lobby, trouble } }: { room: RoomModel }) {
  const text = spoken(remark);
  const [read, setRead] = useState("");
  useEffect(() => {
    setRead("");
    const timer = setTimeout(() => setRead(text), READING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const offers = remark.spans.some((span) => typeof span !== "string" && span.type === "offer");
  return (
    <div class="remarks" aria-live="polite">
      {alarm && <p class="tone-bad">{alarm}</p>}
      {text && (offers || trouble || lobby || text !== read) && (
        <p>
          <Sentence line={remark} />
        </p>
      )}
    </div>
  );
}

export function Notices({ room: { headlines, trouble, paused } }: { room: RoomModel }) {
  const { model, use } = useRoom();
  return (
    <div class="notices" aria-live="polite">
      {headlines.length > 0 && (
        <div class="notice headlines">
          <div>
            {headlines.map((line, place) => (
              <p key={place}>
                <Sentence line={line} />
              </p>
            ))}
          </div>
          {!isDisplay && (
            <button
              type="button"
              class="button bare"
              aria-label={word("close")}
              onClick={() => use("dismiss")}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      )}
      {trouble && (
        <div class="notice halt">
          <h2>{trouble.title}</h2>
          <p>{trouble.text}</p>
          <Buttons offers={[findOffer(model, "wait")]} />
        </div>
      )}
      {paused && (
        <div class="notice halt">
          <h2>{word("paused")}</h2>
          <StepView step={paused} />
        </div>
      )}
    </div>
  );
}
