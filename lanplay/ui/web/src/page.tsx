import "./kit/theme.css";
import { render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection, type Contact } from "./connection";
import { type Room, RoomContext } from "./room";
import { TableView } from "./table/table";
import { arrive, isDisplay } from "./visitor";

const { visitor } = arrive();

function Page() {
  const [contact, changed] = useState<Contact>();
  const connection = useMemo(
    () =>
      new Connection({
        hello: () => ({ type: "hello", ...visitor, name: visitor.name || "Gita" }),
        welcomed(token) {
          visitor.token = token;
        },
        changed,
      }),
    [],
  );
  useEffect(() => () => connection.stop(), [connection]);
  if (!contact?.picture) return null;
  const { model, preferences } = contact.picture;
  const use: Room["use"] = (offer, value, sure = false) => {
    const { id, arg } = typeof offer === "string" ? { id: offer, arg: "" } : offer;
    connection.take({ offer: id, value: value ?? arg, turn: model.turn, sure });
  };
  return (
    <RoomContext.Provider value={{ model, preferences, use, pending: contact.pending }}>
      <div
        style={{
          display: "grid",
          gridTemplate: "44px minmax(0, 1fr) / minmax(0, 1fr)",
          height: "100%",
        }}
      >
        <header />
        {"table" in model.page && (
          <TableView table={model.page.table} mode={isDisplay ? "display" : "seat"} />
        )}
      </div>
    </RoomContext.Provider>
  );
}

render(<Page />, document.getElementById("page") as HTMLElement);
