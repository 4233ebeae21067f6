package org.loopspec.browser.dom.events;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.browser.dom.api.UnknownNumber;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.events.Firing;

/** Clicks: a user's, which leaves the stack empty after each listener, and a script's, which does not. */
public final class Click {
    /** The parts of a user's click that depend on what earlier listeners did. */
    enum Step implements Deferred.Plan {
        FOCUS,
        HOLD,
        RELEASE,
        CLICK;

        @Override
        public Steps plan(Node target) {
            return switch (this) {
                case FOCUS -> {
                    Node taker = Shadow.closestRendered(target, node -> Focus.areaOf(node) != null);
                    yield Focus.move(target.document(), taker == null ? null : Focus.areaOf(taker));
                }
                case HOLD -> Gesture.release(target, "the button", new Deferred(RELEASE, target.object()));
                case RELEASE ->
                    !isInReach(target)
                            ? missed(target)
                            : Series.of(
                                    Firing.of(target.object(), event(target, "pointerup", true)),
                                    Firing.of(target.object(), event(target, "mouseup", true)),
                                    new Deferred(CLICK, target.object()));
                case CLICK -> target.isConnected() ? trusted(target) : missed(target);
            };
        }
    }

    private Click() {}

    /** A press and a release of the main button. The pointer is taken not to move, and the element not to be covered. */
    public static Steps byUser(Node target) {
        if (!isInReach(target)) {
            return Series.DONE;
        }
        return Series.of(
                Firing.of(target.object(), event(target, "pointerdown", true)),
                DefaultAction.after(
                        target, event(target, "mousedown", true), new Deferred(Step.FOCUS, target.object())),
                new Deferred(Step.HOLD, target.object()));
    }

    /** The standard's {@code click()}. */
    public static void byScript(Node target) {
        if (!Controls.isDisabled(target) && !target.has(Mark.CLICK_IN_PROGRESS)) {
            target.mark(Mark.CLICK_IN_PROGRESS, true);
            Dispatch.now(target.vm(), target.object(), event(target, "click", false));
            target.mark(Mark.CLICK_IN_PROGRESS, false);
        }
    }

    /** The activation behaviour follows the dispatch as steps of its own, so that it too can pause. */
    private static Steps missed(Node target) {
        String reason = target.label() + " is out of reach when the button is let go, so it gets no click";
        Embedding.of(target.vm()).environment().emit(new Event.Noted("no click", reason));
        return Series.DONE;
    }

    private static Steps trusted(Node target) {
        Obj event = event(target, "click", true);
        Node activated = Shadow.closestRendered(target, node -> Activation.applies(node, event));
        return DefaultAction.after(target, event, activated == null ? Series.DONE : Activation.byUser(activated));
    }

    private static boolean isInReach(Node target) {
        return Cascade.isReachable(target)
                && Shadow.closestRendered(target, node -> !node.is("fieldset") && Controls.isDisabled(node)) == null;
    }

    private static Obj event(Node target, String type, boolean trusted) {
        Map<String, Value> fields = new HashMap<>(Map.of(
                "view", Page.of(target).window(),
                "detail", Num.of(trusted && !type.startsWith("pointer") ? 1 : 0),
                "which", Num.of(1),
                "buttons", Num.of(type.endsWith("down") ? 1 : 0),
                "pointerType", Str.of(trusted ? "mouse" : ""),
                "pointerId", trusted ? new UnknownNumber("the number of the user's pointer") : Num.of(-1),
                "pressure", Num.of(type.endsWith("down") ? 0.5 : 0),
                "isPrimary", Bool.of(trusted && type.startsWith("pointer"))));
        for (String name : trusted ? UiEvents.COORDINATES : List.<String>of()) {
            fields.put(name, new UnknownNumber(name + " of a click, which needs layout,"));
        }
        EnumSet<Flag> flags = EnumSet.of(Flag.BUBBLES, Flag.CANCELABLE, Flag.COMPOSED);
        if (trusted) {
            flags.add(Flag.TRUSTED);
        }
        EventClass kind = type.startsWith("mouse") ? UiEvents.MOUSE : UiEvents.POINTER;
        return kind.create(target.vm(), type, fields, flags.toArray(new Flag[0]));
    }
}
