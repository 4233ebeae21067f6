package org.loopspec.browser.dom.events;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.UnknownNumber;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.TextSelection;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.events.Firing;

/** One key that a user presses and releases in a text field (UI Events, 3.7; Input Events, 6). */
public record Typing(Obj field, String key, Stage stage) implements Steps {
    private static final String ENTER = "\n";
    private static final String BACKSPACE = "\b";

    /** Each part depends on what the listeners before it did. */
    public enum Stage {
        DOWN,
        PRESS,
        PROPOSE,
        EDIT,
        SUBMIT,
        HOLD,
        UP
    }

    /** On a field that has been typed in since its last {@code change} event: the value that it had before. */
    private record Edited(String before) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(before);
        }
    }

    public static boolean isField(Node element) {
        return element.is("textarea") || Controls.type(element).matches("text|search|url|tel|password|email|number");
    }

    /** Puts the focus in a field, with the caret at the end unless it was there already, and presses a key. */
    public static Steps byUser(Node field, String key) {
        if (!Focus.isFocusable(field)) {
            return Series.DONE;
        }
        if (!field.equals(Focus.of(field))) {
            field.setPart(new TextSelection(Integer.MAX_VALUE, Integer.MAX_VALUE));
        }
        return Series.of(Focus.move(field.document(), field), new Typing(field.object(), key, Stage.DOWN));
    }

    /** The {@code change} event that a field owes when the user leaves it or presses Enter. */
    static Steps commit(Node field) {
        Edited edited = field.part(Edited.class);
        field.removePart(Edited.class);
        return edited == null || edited.before.equals(Controls.value(field))
                ? Series.DONE
                : UiEvents.bubbling(field, "change");
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Node document = new Node(vm, field).document();
        Node focused = Focus.of(document);
        Node target = focused != null ? focused : requireNonNullElse(Page.section(document, "body"), document);
        Steps steps = switch (stage) {
            case DOWN ->
                Series.of(
                        DefaultAction.after(
                                target,
                                keyEvent(target, "keydown"),
                                at(key.equals(BACKSPACE) ? Stage.PROPOSE : Stage.PRESS)),
                        at(Stage.HOLD));
            case PRESS -> DefaultAction.after(target, keyEvent(target, "keypress"), at(Stage.PROPOSE));
            case PROPOSE -> propose(target);
            case EDIT -> edit(target);
            case SUBMIT -> Submission.implicit(target);
            case HOLD -> Gesture.release(target, "the key", at(Stage.UP));
            case UP -> Firing.of(target.object(), keyEvent(target, "keyup"));
        };
        return steps.advance(vm);
    }

    private Typing at(Stage next) {
        return new Typing(field, key, next);
    }

    private Steps propose(Node target) {
        if (!isField(target) && target.isElement() && !target.is("body")) {
            throw target.vm().notModelled("a key on " + target.label());
        }
        if (!isField(target) || (target.hasAttribute("readonly") && !submits(target))) {
            return Series.DONE;
        }
        Steps action = at(Stage.EDIT);
        if (!key.equals(BACKSPACE) && !submits(target)) {
            Obj legacy = UiEvents.TEXT.create(target.vm(), "textInput", Map.of("data", Str.of(key)), flags(true));
            action = DefaultAction.after(target, legacy, action);
        }
        return DefaultAction.after(target, inputEvent(target, "beforeinput"), action);
    }

    private boolean submits(Node target) {
        return key.equals(ENTER) && target.is("input");
    }

    private Steps edit(Node target) {
        if (!isField(target)) {
            return Series.DONE;
        }
        if (submits(target)) {
            return Series.of(commit(target), at(Stage.SUBMIT));
        }
        String old = Controls.value(target);
        TextSelection selection = TextSelection.of(target);
        boolean erases = key.equals(BACKSPACE);
        int start = erases && selection.start() == selection.end() && selection.end() > 0
                ? old.offsetByCodePoints(selection.start(), -1)
                : selection.start();
        String head = old.substring(0, start) + (erases ? "" : key);
        String value = head + old.substring(selection.end());
        String most = target.attributeOrEmpty("maxlength");
        if (erases ? value.equals(old) : most.matches("\\d{1,9}") && value.length() > Integer.parseInt(most)) {
            return Series.DONE;
        }
        if (target.part(Edited.class) == null) {
            target.setPart(new Edited(old));
        }
        Controls.setValue(target, value);
        target.setPart(new TextSelection(head.length(), head.length()));
        UnfiredEvents.check(target, "selectionchange");
        return Firing.of(target.object(), inputEvent(target, "input"));
    }

    private Obj inputEvent(Node target, String type) {
        String kind =
                key.equals(BACKSPACE) ? "deleteContentBackward" : key.equals(ENTER) ? "insertLineBreak" : "insertText";
        Map<String, Value> fields =
                Map.of("inputType", Str.of(kind), "data", kind.equals("insertText") ? Str.of(key) : Value.NULL);
        return UiEvents.INPUT.create(target.vm(), type, fields, flags(type.equals("beforeinput")));
    }

    /** The codes are those of a US keyboard, for the keys whose place hardly differs. */
    private Obj keyEvent(Node target, String type) {
        String name = key.equals(ENTER) ? "Enter" : key.equals(BACKSPACE) ? "Backspace" : key;
        String upper = Tokens.uppercase(key);
        String code = key.matches("[a-zA-Z]")
                ? "Key" + upper
                : key.matches("\\d") ? "Digit" + key : key.equals(" ") ? "Space" : name.equals(key) ? "" : name;
        boolean isPress = type.equals("keypress");
        Value number = key.equals(ENTER)
                ? Num.of('\r')
                : isPress || !code.isEmpty()
                        ? Num.of((isPress ? key : upper).codePointAt(0))
                        : new UnknownNumber("the keyCode of '" + key + "', which depends on the keyboard,");
        Map<String, Value> fields = Map.of(
                "view", Page.of(target).window(),
                "key", Str.of(name),
                "code", Str.of(code),
                "shiftKey", Bool.of(key.matches("[A-Z]")),
                "keyCode", number,
                "which", number,
                "charCode", isPress ? number : Num.of(0));
        return UiEvents.KEYBOARD.create(target.vm(), type, fields, flags(true));
    }

    private static Flag[] flags(boolean cancelable) {
        return cancelable
                ? new Flag[] {Flag.TRUSTED, Flag.BUBBLES, Flag.COMPOSED, Flag.CANCELABLE}
                : new Flag[] {Flag.TRUSTED, Flag.BUBBLES, Flag.COMPOSED};
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(field);
        tracer.text(key);
        tracer.constant(stage);
    }
}
