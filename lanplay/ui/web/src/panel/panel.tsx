import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Buttons, plainOffer } from "../kit/button";
import { Sentence } from "../kit/sentence";
import type { Entry, Offer, Panel, Question } from "../models";
import { useRoom } from "../room";
import { isDisplay } from "../visitor";
import { BlockView } from "./blocks";
import { Rows } from "./rows";
import { Sheet, SheetBody } from "./sheet";

export function PanelSheet({ panel }: { panel: Panel }) {
  const { model, use } = useRoom();
  const { blocks, tabs, entry, buttons } = panel;
  const onlyCloses = buttons.length === 1;
  // The chat has the reactions.
  const rows = panel.rows.filter(({ id }) => id !== "react");
  return (
    <Sheet title={panel.title} onClose={() => use("close")} noCross={!onlyCloses || isDisplay}>
      {tabs.length > 0 && !isDisplay && <Tabs tabs={tabs} />}
      <SheetBody
        key={tabs.find((tab) => tab.chosen)?.arg}
        end={panel.from_end ? blocks : undefined}
      >
        {blocks.map((block, place) => (
          <BlockView key={place} block={block} />
        ))}
        {rows.length > 0 && <Rows rows={rows} />}
      </SheetBody>
      <p class="sheet-note" aria-live="polite">
        <Sentence line={model.note.spans.length ? model.note : panel.note} />
      </p>
      {entry && <EntryForm entry={entry} panel={panel} />}
      {!(entry || onlyCloses || isDisplay) && <Buttons offers={buttons} />}
    </Sheet>
  );
}

function Tabs({ tabs }: { tabs: Offer[] }) {
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.querySelector(".chosen")?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [tabs.findIndex((tab) => tab.chosen)]);
  return (
    <div class="tabs" ref={strip}>
      {tabs.map((tab) => (
        <Button key={tab.arg} offer={tab} repeats />
      ))}
    </div>
  );
}

function EntryForm({ entry, panel }: { entry: Entry; panel: Panel }) {
  const { use } = useRoom();
  const [text, setText] = useState(entry.text);
  const [first, ...others] = panel.buttons;
  return (
    <>
      <input
        class="field"
        aria-label={panel.title}
        value={text}
        maxLength={entry.limit}
        enterkeyhint="done"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && first && use(first, text)}
      />
      <div class="button-row">
        {first && <Button offer={first} value={text} />}
        {others.map((offer) => (
          <Button key={offer.id} offer={offer} />
        ))}
      </div>
    </>
  );
}

export function QuestionSheet({ question }: { question: Question }) {
  const { use } = useRoom();
  return (
    <Sheet title={question.title} onClose={() => use("no")} noCross clear={question.move}>
      {question.text && <p>{question.text}</p>}
      <Buttons offers={[plainOffer("no", question.no), plainOffer("yes", question.yes, true)]} />
    </Sheet>
  );
}
