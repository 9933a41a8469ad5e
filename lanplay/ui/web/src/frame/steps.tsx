// At the foot of the table: what happens next, and what the teacher says.

import { Buttons } from "../kit/button";
import { Sentence } from "../kit/sentence";
import type { Lesson, Step, Tip, Word } from "../models";
import { findOffer, useRoom } from "../room";
import { isDisplay } from "../visitor";
import { word } from "../words";

export function StepView({ step }: { step: Step }) {
  return (
    <div class="next-step">
      {(step.text.spans.length > 0 || step.countdown) && (
        <p>
          <Sentence line={step.text} /> <span class="tone-dim">{step.countdown}</span>
        </p>
      )}
      {!isDisplay && <Buttons offers={step.offers} />}
    </div>
  );
}

export function LessonView({ lesson, game }: { lesson: Lesson; game: string }) {
  const { model } = useRoom();
  return (
    <div class="lesson">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <p key={lesson.title} tabIndex={0} role="alert">
        <b class="tone-accent">{lesson.title}</b> <Sentence line={lesson.text} />{" "}
        {lesson.how && word(`how_${game}` as Word)}
      </p>
      <Buttons offers={[findOffer(model, "skip_lessons"), findOffer(model, "go_on")]} />
    </div>
  );
}

export function TipView({ tip }: { tip: Tip }) {
  return (
    <p class="tip" aria-live="polite">
      <Sentence line={tip.why} /> <Sentence line={{ ...tip.do, tone: "accent" }} />
    </p>
  );
}
