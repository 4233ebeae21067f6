package org.loopspec.browser.dom.events;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState.Flag;

/** Submitting, validating and resetting a form (HTML, 4.10.21 to 4.10.23). */
public final class Submission {
    private enum Step implements Deferred.Plan {
        SUBMIT,
        RESET;

        @Override
        public Steps plan(Node form) {
            if (this == SUBMIT) {
                throw form.vm().notModelled("submitting a form");
            }
            Forms.reset(form);
            return Series.DONE;
        }
    }

    private Submission() {}

    public static Steps submit(Node form, @Nullable Node button) {
        if (!form.isInPage()) {
            return Series.DONE;
        }
        boolean checks = !form.hasAttribute("novalidate") && (button == null || !button.hasAttribute("formnovalidate"));
        List<Node> invalid = checks ? invalid(Forms.controls(form)) : List.of();
        if (!invalid.isEmpty()) {
            Node first = invalid.get(0);
            return Focus.isFocusable(first) ? Focus.move(form.document(), first) : Series.DONE;
        }
        Obj event = UiEvents.SUBMIT.create(
                form.vm(),
                "submit",
                Map.of("submitter", Node.orNull(button)),
                Flag.TRUSTED,
                Flag.BUBBLES,
                Flag.CANCELABLE);
        return DefaultAction.after(form, event, new Deferred(Step.SUBMIT, form.object()));
    }

    /** What Enter in a field does (HTML, 4.10.21.2). */
    static Steps implicit(Node field) {
        Node form = Controls.form(field);
        if (form == null) {
            return Series.DONE;
        }
        for (Node control : Forms.controls(form)) {
            if (Controls.type(control).equals("submit")) {
                return Controls.isDisabled(control) ? Series.DONE : new Deferred(Click.Step.CLICK, control.object());
            }
        }
        long fields = Forms.controls(form).stream()
                .filter(control -> control.is("input") && Typing.isField(control))
                .count();
        return fields > 1 ? Series.DONE : submit(form, null);
    }

    public static Steps reset(Node form) {
        Obj event = EventClass.EVENT.create(form.vm(), "reset", Map.of(), Flag.TRUSTED, Flag.BUBBLES, Flag.CANCELABLE);
        return DefaultAction.after(form, event, new Deferred(Step.RESET, form.object()));
    }

    /** Those of some controls that fail their constraints. */
    public static List<Node> invalid(List<Node> controls) {
        List<Node> invalid = controls.stream().filter(Forms::isInvalid).toList();
        for (Node control : invalid) {
            UnfiredEvents.check(control, "invalid");
        }
        return invalid;
    }
}
