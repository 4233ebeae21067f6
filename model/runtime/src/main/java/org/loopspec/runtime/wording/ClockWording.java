package org.loopspec.runtime.wording;

import io.vavr.collection.List;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Label;

/** Words the answers to what is asked of the clock. */
final class ClockWording {
    private ClockWording() {}

    static String of(ClockChoice.Question question, int answer) {
        boolean yes = answer == 1;
        if (question instanceof ClockChoice.IsDue due) {
            return name(due.what()) + (yes ? " is due" : " is not yet due");
        } else if (question instanceof ClockChoice.IsBeyondHorizon beyond) {
            return name(beyond.what()) + " is due " + (yes ? "after" : "by") + " the end";
        } else if (question instanceof ClockChoice.WhichIsDue which) {
            return whichIsDue(which.contenders().map(ClockWording::name), answer);
        } else if (question instanceof ClockChoice.WhichIsFirst which) {
            return name(which.contenders().get(answer)) + " is due first";
        } else if (question instanceof ClockChoice.MustWait wait) {
            return name(wait.what()) + (yes ? " has to be waited for" : " is ready");
        } else if (question instanceof ClockChoice.UserActsLater) {
            return "the user acts " + (yes ? "later" : "at once");
        } else if (question instanceof ClockChoice.EndsLast) {
            return "one of two waits ends " + (yes ? "last" : "first");
        } else if (question instanceof ClockChoice.EndsFirst) {
            return "one of two waits ends first";
        } else if (question instanceof ClockChoice.IsWithin within) {
            return new Label("the clock", "", within.place()).text() + " has moved "
                    + (yes ? "less than " : "at least ") + within.millis() + " ms";
        }
        throw ChoiceWording.unworded(question);
    }

    private static String whichIsDue(List<String> names, int answer) {
        boolean alone = names.size() == 1;
        return answer == 0
                ? names.mkString(" and ") + (alone ? " is" : " are") + " not yet due"
                : names.get(answer - 1) + (alone ? " is due" : " is due first");
    }

    private static String name(Awaited awaited) {
        if (awaited instanceof Awaited.Timer timer) {
            return "the " + ChoiceWording.text(timer.callback());
        } else if (awaited instanceof Awaited.Task task) {
            return ChoiceWording.task(task.callback(), task.agent());
        }
        return awaited instanceof Awaited.NextPass ? "the next pass over the timers" : "a cleared timer";
    }
}
