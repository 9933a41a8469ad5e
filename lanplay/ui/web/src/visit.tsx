// A stay in a room: the connection, and the frame that draws what it brings.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Connection, type Contact } from "./connection";
import { Frame } from "./frame/frame";
import { Connecting } from "./join";
import type { Refused } from "./models";
import { type Room, RoomContext } from "./room";
import { keep, linkAt, type Visitor } from "./visitor";
import { browserLanguage, speak } from "./words";

interface Props {
  visitor: Visitor;
  onRefused(why: Refused, latest: Visitor): void;
}

export function Visit({ visitor, onRefused }: Props) {
  const [contact, setContact] = useState<Contact>({ health: "good", pending: false });
  const connection = useRef<Connection | null>(null);

  useLayoutEffect(() => {
    let latest = visitor;
    connection.current = new Connection({
      hello: () => ({ type: "hello", ...latest }),
      welcomed(token, host) {
        latest = { ...latest, token: token || latest.token };
        keep(latest);
        if (host !== location.host) location.replace(linkAt(host, latest));
      },
      changed(news) {
        if (news.refused) return onRefused(news.refused, latest);
        if (news.picture && news.picture.preferences !== latest.preferences) {
          latest = { ...latest, preferences: news.picture.preferences };
          keep(latest);
        }
        setContact(news);
      },
    });
    return () => connection.current?.stop();
  }, []);

  const { picture, health, pending } = contact;
  const use: Room["use"] = (offer, value, sure = false) => {
    const { id, arg } = typeof offer === "string" ? { id: offer, arg: "" } : offer;
    const turn = picture?.model.turn ?? null;
    return !!connection.current?.take({ offer: id, value: value ?? arg, turn, sure });
  };

  // To the host, "automatic" would mean its own language.
  const automatic = picture?.preferences.language === null;
  useEffect(() => {
    if (automatic) use("prefer:language", browserLanguage());
  }, [automatic]);

  if (!picture) return <Connecting lost={health === "lost"} />;
  const { model, preferences } = picture;
  speak(preferences.language ?? browserLanguage());
  return (
    <RoomContext.Provider value={{ model, preferences, use, pending }}>
      <Frame health={health} ifSilent={picture.if_silent} />
    </RoomContext.Provider>
  );
}
