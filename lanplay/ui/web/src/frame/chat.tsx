import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../kit/button";
import { Sentence } from "../kit/sentence";
import type { RoomModel } from "../models";
import { Sheet, SheetBody } from "../panel/sheet";
import { findOffer, useRoom } from "../room";
import { word } from "../words";

const CHAT_CHARS = 200;

export function ChatSheet({ room, onClose }: { room: RoomModel; onClose(): void }) {
  const { model, use } = useRoom();
  const [say, react] = [findOffer(model, "say"), findOffer(model, "react")];
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (say?.value) setText(say.value); // the room refused it
  }, [say?.value]);
  if (!say || !react) return null;

  function send(event: Event) {
    event.preventDefault();
    if (text.trim() && use("say", text)) setText("");
    input.current?.focus();
  }

  const said = room.log.filter(({ kind }) => kind === "chat");
  return (
    <Sheet title={say.label} onClose={onClose}>
      <SheetBody end={said[said.length - 1]?.id}>
        <div class="chat-lines" role="log">
          {said.map(({ id, speaker, line }) => (
            <p key={id}>
              <bdi class="tone-accent">{speaker}</bdi>{" "}
              <Sentence line={{ ...line, tone: "plain" }} />
            </p>
          ))}
        </div>
      </SheetBody>
      <p class="sheet-note" aria-live="polite">
        <Sentence line={model.note} />
      </p>
      <fieldset class="chat-reactions" aria-label={react.label}>
        {react.choices.map(({ id, label }) => (
          <Button key={id} offer={react} onPress={() => use(react, id) && onClose()}>
            {label}
          </Button>
        ))}
      </fieldset>
      <form class="chat-entry" onSubmit={send}>
        <input
          ref={input}
          class="field"
          aria-label={say.label}
          value={text}
          maxLength={CHAT_CHARS}
          enterkeyhint="send"
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {word("send")}
        </button>
      </form>
    </Sheet>
  );
}
