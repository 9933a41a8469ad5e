import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../kit/button";
import { Icon } from "../kit/icon";
import { Sentence } from "../kit/sentence";
import type { ReplayModel, RoomModel } from "../models";
import { findOffer, useRoom } from "../room";
import { isDisplay } from "../visitor";
import { word } from "../words";

interface Props {
  page: RoomModel | ReplayModel;
  chatting: boolean;
  onChat(): void;
}

export function Header({ page, chatting, onChat }: Props) {
  const { model } = useRoom();
  const [menu, help, say, back] = ["menu", "help", "say", "list"].map((id) => findOffer(model, id));
  const { title, details, chat } = page.table;
  const room = page.type === "room" ? page : undefined;

  const lastSaid = room?.log.filter(({ kind }) => kind === "chat").pop()?.id ?? -1;
  const read = useRef(lastSaid);
  if (chatting) read.current = lastSaid;

  const named = room && (room.lobby || isDisplay) && room.title;
  const about = page.type === "replay" ? [page.eyes] : room?.lobby ? [] : details;
  return (
    <header class="frame-head">
      {menu && (
        <Button offer={menu} class="bare" label={menu.label} repeats>
          <Icon name="menu" />
        </Button>
      )}
      {back && (
        <Button offer={back} class="bare" label={back.label} repeats>
          <Icon name="back" />
        </Button>
      )}
      <div class="frame-title">
        <h1>
          <b>{named || title}</b>
          {[...(named ? [title] : []), ...about].map((detail) => (
            <Fragment key={detail}>
              {" "}
              <span>· {detail}</span>
            </Fragment>
          ))}
        </h1>
        <div aria-live="polite">
          {chat.spans.length > 0 && (
            <p class="frame-said">
              <Sentence line={{ ...chat, tone: "plain" }} />
            </p>
          )}
        </div>
      </div>
      {!room && model.status.mine && (
        <p class="sheet-turn">
          {word("your_turn")} {model.status.clock?.text}
        </p>
      )}
      {say && (
        <Button
          offer={say}
          class={lastSaid > read.current ? "bare unread" : "bare"}
          label={say.label}
          onPress={onChat}
          repeats
        >
          <Icon name="chat" />
        </Button>
      )}
      {help && (
        <Button offer={help} class="bare" label={help.label} repeats>
          <Icon name="help" />
        </Button>
      )}
    </header>
  );
}
