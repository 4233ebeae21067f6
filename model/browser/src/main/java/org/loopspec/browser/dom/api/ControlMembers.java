package org.loopspec.browser.dom.api;

import java.util.List;
import java.util.function.ToIntFunction;
import org.loopspec.browser.dom.events.Submission;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.TextSelection;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** Inputs, buttons, text areas and labels (HTML, 4.10). */
final class ControlMembers {
    private ControlMembers() {}

    /** It declares nothing for any other interface. */
    static void declare(Members m, String name) {
        switch (name) {
            case "HTMLInputElement" -> input(m);
            case "HTMLButtonElement" -> {
                typed(m);

                m.relative("form", Controls::form);
            }
            case "HTMLTextAreaElement" -> {
                valued(m);
                selection(m);
                m.getter("type", node -> Str.of("textarea"));
                m.accessor(
                        "defaultValue",
                        node -> Str.of(node.text()),
                        call -> Mutations.replaceAll(call.self(), call.text(0)));
            }
            case "HTMLFormElement" -> FormMembers.form(m);
            case "HTMLSelectElement" -> {
                valued(m);
                FormMembers.select(m);
            }
            case "HTMLOptionElement" -> FormMembers.option(m);
            case "HTMLOptionsCollection" -> FormMembers.options(m);
            case "HTMLDocument" -> m.declaration().slots(NamedMembers.DOCUMENT);
            case "HTMLProgressElement" -> progress(m);
            case "HTMLLabelElement" -> {
                m.relative("control", Controls::labelled);
            }
            default -> {}
        }
    }

    private static void input(Members m) {
        typed(m);
        valued(m);
        selection(m);
        m.accessor(
                "indeterminate",
                node -> Bool.of(node.has(Mark.INDETERMINATE)),
                call -> call.self().mark(Mark.INDETERMINATE, call.flag(0)));
        m.accessor("checked", node -> Bool.of(node.has(Mark.CHECKED)), call -> {
            call.self().mark(Mark.DIRTY_CHECKEDNESS, true);
            Controls.setChecked(call.self(), call.flag(0));
        });
    }

    private static void selection(Members m) {
        m.accessor(
                "selectionStart",
                node -> bound(node, TextSelection::start),
                call -> select(
                        call,
                        offset(call, 0),
                        Math.max(offset(call, 0), TextSelection.of(call.self()).end())));
        m.accessor(
                "selectionEnd",
                node -> bound(node, TextSelection::end),
                call -> select(call, TextSelection.of(call.self()).start(), offset(call, 0)));
        m.procedure("setSelectionRange", 2, call -> select(call, offset(call, 0), offset(call, 1)));
        m.procedure("select", 0, call -> TextSelection.set(call.self(), 0, Integer.MAX_VALUE));
    }

    private static Value bound(Node field, ToIntFunction<TextSelection> side) {
        return TextSelection.isShownBy(field) ? Num.of(side.applyAsInt(TextSelection.of(field))) : Value.NULL;
    }

    private static int offset(Call call, int position) {
        return (int) Math.min(Integer.MAX_VALUE, call.vm().toUint32(call.get(position)));
    }

    private static void select(Call call, int start, int end) {
        if (!TextSelection.isShownBy(call.self())) {
            throw new DomError(
                    "InvalidStateError",
                    "The input element's type ('" + Controls.type(call.self()) + "') does not support selection.");
        }
        TextSelection.set(call.self(), start, end);
    }

    private static void progress(Members m) {
        m.accessor("max", node -> Num.of(maximum(node)), call -> {
            if (finite(call) > 0) {
                Attributes.set(call.self(), "max", Num.format(finite(call)));
            }
        });
        m.accessor(
                "value",
                node -> Num.of(Math.min(maximum(node), amount(node, "value"))),
                call -> Attributes.set(call.self(), "value", Num.format(Math.max(0, finite(call)))));
    }

    private static double maximum(Node bar) {
        return amount(bar, "max") > 0 ? amount(bar, "max") : 1;
    }

    private static double amount(Node bar, String attribute) {
        String text = bar.attributeOrEmpty(attribute);
        if (!text.matches("|\\d+(\\.\\d+)?(e-?\\d+)?")) {
            throw bar.vm().notModelled("<progress " + attribute + "=\"" + text + "\">");
        }
        return text.isEmpty() ? 0 : Double.parseDouble(text);
    }

    private static double finite(Call call) {
        double number = call.vm().toNumber(call.get(0));
        if (!Double.isFinite(number)) {
            throw DomError.type("The provided double value is non-finite.");
        }
        return number;
    }

    private static void typed(Members m) {
        m.accessor(
                "type", node -> Str.of(Controls.type(node)), call -> Attributes.set(call.self(), "type", call.text(0)));
    }

    private static void valued(Members m) {
        m.relative("form", Controls::form);
        m.method(
                "checkValidity",
                0,
                call -> Bool.of(Submission.invalid(List.of(call.self())).isEmpty()));
        m.accessor(
                "value",
                node -> Str.of(Controls.value(node)),
                call -> Controls.setValue(call.self(), call.textOrEmpty(0)));
    }
}
