package org.loopspec.browser.dom.events;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Bool;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.url.Url;

/** The activation behaviour of checkboxes, radio buttons, labels, submit buttons and links (HTML, 6.5). */
public final class Activation {
    private static final Set<String> FORM_TYPES = Set.of("submit", "image", "reset");

    private enum Step implements Deferred.Plan {
        ACTIVATE;

        @Override
        public Steps plan(Node node) {
            return activate(node);
        }
    }

    private Activation() {}

    public static boolean applies(Node node, Obj event) {
        EventState state = EventState.of(node.vm(), event);
        boolean mouseClick =
                state.type().equals("click") && !state.field("button").isUndefined();
        return mouseClick && (isInteractive(node) || node.is("label") || node.is("summary"));
    }

    /**
     * The legacy-pre-activation behaviour. It gives what {@link #cancel} needs: the radio button that was checked, or
     * whether a checkbox was, which for an indeterminate one is given as text.
     */
    public static Value prepare(Node node) {
        if (!Controls.isCheckable(node)) {
            return Value.UNDEFINED;
        }
        boolean radio = Controls.type(node).equals("radio");
        Value saved = radio ? Node.orNull(Controls.checkedRadio(node)) : Bool.of(node.has(Mark.CHECKED));
        node.mark(Mark.ALREADY_CHECKED, radio && node.has(Mark.CHECKED));
        node.mark(Mark.DIRTY_CHECKEDNESS, true);
        if (node.has(Mark.INDETERMINATE) && !radio) {
            node.mark(Mark.INDETERMINATE, false);
            saved = Str.of(Boolean.toString(node.has(Mark.CHECKED)));
        }
        Controls.setChecked(node, radio || !node.has(Mark.CHECKED));
        return saved;
    }

    public static void cancel(Node node, Value saved) {
        if (saved instanceof Obj previous) {
            Controls.setChecked(new Node(node.vm(), previous), true);
        } else if (saved instanceof Str checked) {
            node.mark(Mark.INDETERMINATE, true);
            Controls.setChecked(node, Boolean.parseBoolean(checked.text()));
        } else if (!saved.isUndefined()) {
            Controls.setChecked(node, saved.equals(Value.TRUE));
        }
    }

    /** Activates for a script's click. A user's goes on in {@link #byUser}. */
    public static void afterDispatch(Node node, Obj event) {
        Vm vm = node.vm();
        if (EventState.of(vm, event).is(Flag.TRUSTED)) {
            return;
        }
        Node control = controlToClick(node);
        if (control != null) {
            Click.Step.FOCUS.plan(control).finish(vm);
            Click.byScript(control);
        } else {
            activate(node).finish(vm);
        }
    }

    static Steps byUser(Node node) {
        Node control = controlToClick(node);
        return control == null
                ? new Deferred(Step.ACTIVATE, node.object())
                : Series.of(
                        new Deferred(Click.Step.FOCUS, control.object()),
                        new Deferred(Click.Step.CLICK, control.object()));
    }

    private static @Nullable Node controlToClick(Node node) {
        Node control = node.is("label") ? Controls.labelled(node) : null;
        return control == null || Controls.isDisabled(control) ? null : control;
    }

    private static boolean isInteractive(Node node) {
        return !Controls.type(node).isEmpty()
                || node.is("select")
                || node.is("textarea")
                || (node.is("a") && node.hasAttribute("href"));
    }

    private static Steps activate(Node node) {
        if (Controls.isCheckable(node)) {
            return node.isConnected() && !node.has(Mark.ALREADY_CHECKED)
                    ? Series.of(UiEvents.composed(node, "input"), UiEvents.bubbling(node, "change"))
                    : Series.DONE;
        }
        if (node.is("a")) {
            return follow(node);
        }
        if (node.is("summary") || node.hasAttribute("popovertarget") || node.hasAttribute("commandfor")) {
            throw node.vm().notModelled("activating " + node.label());
        }
        Node form = Controls.form(node);
        if (form == null || !FORM_TYPES.contains(Controls.type(node))) {
            return Series.DONE;
        }
        return Controls.type(node).equals("reset") ? Submission.reset(form) : Submission.submit(form, node);
    }

    private static Steps follow(Node link) {
        String address = link.attributeOrEmpty("href");
        if (address.matches("javascript:(void ?\\(?0\\)?)?;?") || !Page.of(link).isShown()) {
            return Series.DONE;
        }
        Url url = Documents.resolve(link, address);
        if (url == null
                || link.hasAttribute("download")
                || !link.attributeOrEmpty("target").matches("(_self)?")) {
            throw link.vm().notModelled("following a link");
        }
        return DomHost.of(link.vm()).followLink(Page.of(link).window(), url);
    }
}
