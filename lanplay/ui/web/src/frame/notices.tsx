// What the room has to say, above and over the table.

import { Buttons } from "../kit/button";
import { Icon } from "../kit/icon";
import { Sentence } from "../kit/sentence";
import type { RoomModel } from "../models";
import { findOffer, useRoom } from "../room";
import { isDisplay } from "../visitor";
import { word } from "../words";
import { StepView } from "./steps";

export function Remarks({ room }: { room: RoomModel }) {
  return (
    <div class="remarks" aria-live="polite">
      {room.alarm && <p class="tone-bad">{room.alarm}</p>}
      {room.remark.spans.length > 0 && (
        <p>
          <Sentence line={room.remark} />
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
