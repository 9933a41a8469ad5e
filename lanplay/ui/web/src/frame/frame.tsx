// All that surrounds a table.

import { useState } from "preact/hooks";
import type { Contact } from "../connection";
import { QrCode } from "../kit/qr";
import { spoken } from "../kit/sentence";
import type { RoomModel } from "../models";
import { PanelSheet, QuestionSheet } from "../panel/panel";
import { useRoom } from "../room";
import { TableView } from "../table/table";
import { isDisplay } from "../visitor";
import { word } from "../words";
import { useAlerts } from "./alerts";
import { ChatSheet } from "./chat";
import { Header } from "./header";
import { LobbyView } from "./lobby";
import { Notices, Remarks } from "./notices";
import { ReplayControls } from "./replay";
import { StageView } from "./stage";
import { LessonView, StepView, TipView } from "./steps";
import "./frame.css";

export function Frame({ health, ifSilent }: { health: Contact["health"]; ifSilent: string }) {
  const { model, preferences } = useRoom();
  const { page, panel, question, status } = model;
  const [chatting, setChatting] = useState(false);
  useAlerts(model.ring);
  if (page.type !== "room" && page.type !== "replay") return null;

  const room = page.type === "room" ? page : undefined;
  const sheet = question ? (
    <QuestionSheet key={question.title} question={question} />
  ) : panel ? (
    <PanelSheet key={panel.id} panel={panel} />
  ) : (
    chatting && room && <ChatSheet room={room} onClose={() => setChatting(false)} />
  );
  const situation = room?.table.situation.map(spoken) ?? [];
  return (
    <div class={preferences.four_colours ? "frame" : "frame two-colours"}>
      <div class="frame-page" inert={!!sheet}>
        <Header page={page} chatting={chatting} onChat={() => setChatting(true)} />
        <main class="frame-main">
          <div>
            {room && !room.lobby && room.table.stage && <StageView stage={room.table.stage} />}
            {room && !room.lesson && <Remarks room={room} />}
          </div>
          <div class="frame-stage">
            {page.type === "room" ? (
              <RoomView room={page} />
            ) : (
              <TableView table={page.table} mode="replay">
                <ReplayControls replay={page} />
              </TableView>
            )}
            {room && <Notices room={room} />}
          </div>
        </main>
      </div>
      {sheet}
      <p role="status" class="unseen-text">
        {status.mine ? [`${word("your_turn")}.`, ...situation].join(" ") : ""}
      </p>
      {health !== "good" && (
        <div role="alert" class="out-of-touch">
          <h2>{word("silent")}</h2>
          <p>{ifSilent}</p>
          {health === "lost" && <small>{word("lost")}</small>}
        </div>
      )}
    </div>
  );
}

function RoomView({ room }: { room: RoomModel }) {
  if (room.lobby) return <LobbyView room={room} lobby={room.lobby} />;
  const { lesson, tip, step, table, link } = room;
  const foot = lesson ? (
    <LessonView lesson={lesson} game={table.game} />
  ) : step ? (
    <StepView step={step} />
  ) : (
    tip && <TipView tip={tip} />
  );
  return (
    <>
      <TableView table={table} mode={isDisplay ? "display" : "seat"}>
        {foot}
      </TableView>
      {isDisplay && link && (
        <figure class="latecomers">
          <figcaption>{word("scan")}</figcaption>
          <QrCode link={link} />
        </figure>
      )}
    </>
  );
}
