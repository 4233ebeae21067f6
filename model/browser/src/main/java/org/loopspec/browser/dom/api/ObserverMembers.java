package org.loopspec.browser.dom.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.loopspec.browser.dom.render.BoxObserver;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.MutationObservers;
import org.loopspec.browser.dom.tree.Registration;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.WebIdl;

/** {@code MutationObserver}, {@code ResizeObserver} and {@code IntersectionObserver}. */
final class ObserverMembers {
    private ObserverMembers() {}

    static Value construct(String name, Call call) {

        Value callback = call.get(0);
        Slots slots = switch (name) {
            case "MutationObserver" -> MutationObservers.create(call.vm(), callback);
            case "ResizeObserver" ->
                BoxObserver.create(BoxObserver.Subject.SIZE, callback, call.currentDocument(), false);
            default ->
                BoxObserver.create(BoxObserver.Subject.INTERSECTION, callback, call.currentDocument(), isCustom(call));
        };
        return call.vm().newInstance(call.args(), Interfaces.prototype(name), slots);
    }

    static void mutationObserver(Members m) {
        Class<MutationObservers.State> type = MutationObservers.State.class;
        m.procedure(
                "observe", 1, call -> MutationObservers.observe(call.node(0), registration(call, call.receiver(type))));
        m.procedure("disconnect", 0, call -> MutationObservers.disconnect(call.vm(), call.receiver(type)));
        m.method(
                "takeRecords",
                0,
                call -> call.vm().newArray(MutationObservers.takeRecords(call.vm(), call.receiver(type))));
    }

    static void watcher(Members m, String name) {
        m.procedure("observe", 1, call -> {
            Value box = call.option(1, "box");
            if (box.equals(Str.of("device-pixel-content-box"))) {
                throw call.vm().notModelled("observing device pixels");
            }
            BoxObserver.observe(
                    call.vm(),
                    call.receiver(BoxObserver.class),
                    call.node(0).object(),
                    box.equals(Str.of("border-box")));
        });
        m.procedure(
                "unobserve",
                1,
                call -> BoxObserver.unobserve(
                        call.vm(),
                        call.receiver(BoxObserver.class),
                        call.node(0).object()::equals));
        m.procedure(
                "disconnect",
                0,
                call -> BoxObserver.unobserve(call.vm(), call.receiver(BoxObserver.class), target -> true));
        if (name.equals("IntersectionObserver")) {
            m.method(
                    "takeRecords",
                    0,
                    call -> call.vm().newArray(BoxObserver.takeRecords(call.vm(), call.receiver(BoxObserver.class))));
        }
    }

    private static boolean isCustom(Call call) {
        return Stream.of("root", "rootMargin", "scrollMargin", "threshold")
                .map(name -> call.option(1, name))
                .anyMatch(option ->
                        !option.isNullish() && !call.vm().toText(option).matches("(0(px)? ?)*"));
    }

    private static Registration registration(Call call, Obj observer) {
        Vm vm = call.vm();
        Value given = call.option(1, "attributeFilter");
        List<String> filter = given.isUndefined()
                ? null
                : WebIdl.sequence(vm, given).stream().map(vm::toText).toList();
        List<String> types = new ArrayList<>();
        List<String> withOldValue = new ArrayList<>();
        for (String type : List.of("attributes", "characterData", "childList")) {
            String oldName = type.equals("attributes") ? "attributeOldValue" : type + "OldValue";
            Value old = type.equals("childList") ? Value.UNDEFINED : call.option(1, oldName);
            boolean filtered = type.equals("attributes") && filter != null;
            Value asked = call.option(1, type);
            if (asked.isUndefined() ? !old.isUndefined() || filtered : vm.toBoolean(asked)) {
                types.add(type);
            } else if (vm.toBoolean(old) || filtered) {
                throw DomError.type("The options object may only set '"
                        + (vm.toBoolean(old) ? oldName + "' to true" : "attributeFilter'") + " when '" + type
                        + "' is true or not present.");
            }
            if (vm.toBoolean(old)) {
                withOldValue.add(type);
            }
        }
        if (types.isEmpty()) {
            throw DomError.type(
                    "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.");
        }
        return new Registration(
                observer, call.node(0).object(), vm.toBoolean(call.option(1, "subtree")), types, withOldValue, filter);
    }
}
