import { Buttons } from "../kit/button";
import { Sentence } from "../kit/sentence";
import type { Lobby, RoomModel } from "../models";
import { BlockView } from "../panel/blocks";
import { Rows } from "../panel/rows";
import { findOffer, useRoom } from "../room";
import { HUES } from "../table/seat";
import { isDisplay } from "../visitor";
import { word } from "../words";
import { StepView } from "./steps";
import "./lobby.css";

export function LobbyView({ room, lobby }: { room: RoomModel; lobby: Lobby }) {
  const { model } = useRoom();
  const hosting = lobby.nearby !== null;
  return (
    <div class="lobby">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby-parts" tabIndex={0}>
        <section>
          {lobby.house_rules && <p class="lobby-rules tone-accent">{lobby.house_rules}</p>}
          <h2>{word("seats")}</h2>
          <ul class="lobby-seats">
            {lobby.seats.map(({ id, label, value }, place) => (
              <li key={place} class={id}>
                <span
                  class="lobby-face"
                  style={{ "--hue": HUES[place % HUES.length] }}
                  aria-hidden="true"
                >
                  {[...label][0]?.toUpperCase()}
                </span>
                <b>{label}</b>
                <small>{value}</small>
              </li>
            ))}
          </ul>
          {hosting && <Buttons offers={[findOffer(model, "seating")]} />}
          <Buttons offers={[findOffer(model, "want_seat")]} />
        </section>
        <section class="lobby-way-in">
          {room.link && <h2>{word("scan")}</h2>}
          {room.link && <BlockView block={room.link} />}
          {lobby.way_in.map(({ id, label, value }) => (
            <p key={id}>
              {label} <b>{value}</b>
            </p>
          ))}
        </section>
        {!!lobby.nearby?.length && (
          <section>
            <h2>{word("nearby")}</h2>
            <Rows rows={lobby.nearby} />
          </section>
        )}
        {!isDisplay && (
          <section class="lobby-settings">
            <h2>{word("settings")}</h2>
            <Rows rows={lobby.settings} />
          </section>
        )}
      </div>
      <div class="lobby-foot">
        <p aria-live="polite">
          <Sentence line={model.note} />
        </p>
        {room.step && <StepView step={room.step} />}
      </div>
    </div>
  );
}
