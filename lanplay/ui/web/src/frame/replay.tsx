import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../kit/button";
import { Icon } from "../kit/icon";
import { Sentence, spoken } from "../kit/sentence";
import type { ReplayModel } from "../models";
import { findOffer, useRoom } from "../room";
import { word } from "../words";

export function ReplayControls({ replay }: { replay: ReplayModel }) {
  const { model, use, pending } = useRoom();
  const last = replay.steps - 1;
  const [wanted, setWanted] = useState<number | null>(null);
  const shown = wanted ?? replay.step;
  // One step is asked for at a time, however fast the finger moves.
  useLayoutEffect(() => {
    if (pending || wanted === null) return;
    if (wanted === replay.step || !use("step", String(wanted))) setWanted(null);
  }, [wanted, pending, replay.step]);

  const go = (step: number) => setWanted(Math.max(0, Math.min(step, last)));
  const [step, eyes, mark] = ["step", "eyes", "next_mark"].map((id) => findOffer(model, id));
  if (!step) return null;
  const place = word("step_of", { step: shown + 1, steps: replay.steps });
  return (
    <div class="replay-controls">
      <p class="unseen-text" aria-live="polite">
        {replay.told.map(spoken).join(" ")}
      </p>
      <p class="replay-remark">
        <b>{place}</b> <Sentence line={replay.remark} />
      </p>
      <div class="scrubber">
        <Button offer={step} label={word("step_back")} onPress={() => go(shown - 1)} repeats>
          <Icon name="back" />
        </Button>
        <div class="scrubber-track">
          {replay.marks.map((at) => (
            <i key={at} style={{ "--at": at / (last || 1) }} />
          ))}
          <input
            type="range"
            aria-label={word("replay")}
            aria-valuetext={place}
            max={last}
            value={shown}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
        </div>
        <Button offer={step} label={word("step_on")} onPress={() => go(shown + 1)} repeats>
          <Icon name="on" />
        </Button>
        {mark && <Button offer={mark} class="scrubber-word" repeats />}
        {eyes && <Button offer={eyes} class="scrubber-word" />}
      </div>
    </div>
  );
}
