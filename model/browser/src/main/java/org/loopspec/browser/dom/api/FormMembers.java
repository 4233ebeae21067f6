package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.events.Submission;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Selects;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** Forms, drop-down lists and their options (HTML, 4.10.3, 4.10.7 and 4.10.10). */
final class FormMembers {
    private FormMembers() {}

    static void form(Members m) {
        m.declaration().slots(NamedMembers.FORM);
        m.getter("elements", form -> NodeLists.live(form, NodeLists.Filter.CONTROLS, ""));
        m.getter("length", form -> Num.of(Forms.controls(form).size()));
        m.method(
                "checkValidity",
                0,
                call -> Bool.of(Submission.invalid(Forms.controls(call.self())).isEmpty()));
        m.procedure("reset", 0, call -> Submission.reset(call.self()).finish(call.vm()));
        m.procedure("requestSubmit", 0, call -> {
            if (!call.get(0).isNullish()) {
                throw call.vm().notModelled("requestSubmit with a submitter");
            }
            Submission.submit(call.self(), null).finish(call.vm());
        });
        m.iterable(false);
    }

    static void select(Members m) {
        m.declaration().slots(NamedMembers.SELECT);
        m.getter("type", select -> Str.of(select.hasAttribute("multiple") ? "select-multiple" : "select-one"));
        m.getter("options", select -> NodeLists.live(select, NodeLists.Filter.OPTIONS, ""));
        m.accessor("length", select -> Num.of(Selects.options(select).size()), FormMembers::refuseLength);
        m.accessor("selectedIndex", FormMembers::selectedIndex, call -> {
            int index = call.vm().toInt32(call.get(0));
            List<Node> options = Selects.options(call.self());
            Selects.choose(call.self(), index >= 0 && index < options.size() ? options.get(index) : null);
        });
        m.iterable(false);
    }

    static void options(Members m) {
        m.attribute("length", NodeLists::length, FormMembers::refuseLength);
    }

    static void option(Members m) {
        m.getter("index", option -> {
            Node select = Selects.listOf(option);
            return Num.of(select == null ? 0 : Selects.options(select).indexOf(option));
        });
        m.accessor(
                "value",
                option -> Str.of(Selects.value(option)),
                call -> Attributes.set(call.self(), "value", call.text(0)));
        m.accessor(
                "text",
                option -> Str.of(Tokens.collapse(option.text())),
                call -> Mutations.replaceAll(call.self(), call.text(0)));
        m.accessor("selected", option -> Bool.of(Selects.isSelected(option)), call -> {
            call.self().mark(Mark.DIRTY_CHECKEDNESS, true);
            Selects.setSelected(call.self(), call.flag(0));
        });
    }

    private static Value selectedIndex(Node select) {
        return Num.of(Selects.options(select).indexOf(Selects.selected(select)));
    }

    @SuppressWarnings("DoNotCallSuggester") // It is a setter.
    private static void refuseLength(Call call) {
        throw call.vm().notModelled("setting the length of a list of options");
    }
}
