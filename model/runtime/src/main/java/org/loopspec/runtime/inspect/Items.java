package org.loopspec.runtime.inspect;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.promise.Promise;

/** What an object holds apart from its properties: the elements of an array, the value of a promise, and so on. */
final class Items {
    private final Inspector inspector;
    private final Vm vm;
    private final Obj object;
    private final ObjectKind kind;

    Items(Inspector inspector, Obj object, ObjectKind kind) {
        this.inspector = inspector;
        this.vm = inspector.vm;
        this.object = object;
        this.kind = kind;
    }

    /** The length of a collection; 1 for anything else that always has something between its braces. */
    long size() {
        return switch (kind) {
            case ARRAY, TYPED_ARRAY -> vm.lengthOf(object);
            case SET, MAP -> Contents.entries(vm, object).size();
            case SET_ITERATOR, MAP_ITERATOR, PROMISE, WEAK_MAP, WEAK_SET, ARRAY_BUFFER, DATA_VIEW -> 1;
            default -> 0;
        };
    }

    boolean areNumbers(int count) {
        for (int i = 0; i < count; i++) {
            String type = vm.typeOf(vm.get(object, i));
            if (!type.equals("number") && !type.equals("bigint")) {
                return false;
            }
        }
        return true;
    }

    List<String> texts(int level) {
        return new ArrayList<>(
                switch (kind) {
                    case ARRAY, TYPED_ARRAY -> elements(level);
                    case SET, MAP, SET_ITERATOR, MAP_ITERATOR -> entries(level);
                    case PROMISE -> List.of(promise(level));
                    case WEAK_MAP, WEAK_SET -> List.of(inspector.paint(Style.SPECIAL, "<items unknown>"));
                    case ARRAY_BUFFER ->
                        vm.engine().since(12)
                                ? List.of(bytes(), attribute("byteLength", level))
                                : List.of(attribute("byteLength", level));
                    case DATA_VIEW ->
                        List.of(
                                attribute("byteLength", level),
                                attribute("byteOffset", level),
                                attribute("buffer", level));
                    default -> List.<String>of();
                });
    }

    private List<String> elements(int level) {
        List<String> texts = new ArrayList<>();
        long length = size();
        long index = 0;
        while (index < length && texts.size() < inspector.options.maxArrayLength) {
            if (vm.hasOwn(object, Str.of(index))) {
                texts.add(PropertyText.value(inspector, object, Str.of(index++), level, 2));
            } else {
                long next = nextIndex(index, length);
                texts.add(inspector.paint(Style.UNDEFINED, "<" + Literals.counted(next - index, "empty item") + ">"));
                index = next;
            }
        }
        return withRemainder(texts, length - index);
    }

    private long nextIndex(long hole, long length) {
        for (Key key : vm.ownKeys(object)) {
            if (key.arrayIndex() > hole) {
                return key.arrayIndex();
            }
        }
        return length;
    }

    private List<String> entries(int level) {
        List<List<Value>> entries = Contents.entries(vm, object);
        List<String> texts = new ArrayList<>();
        inspector.indentation += 2;
        for (List<Value> entry : entries.subList(0, (int) Math.min(entries.size(), inspector.options.maxArrayLength))) {
            List<String> parts = new ArrayList<>();
            for (Value part : entry) {
                parts.add(inspector.value(part, level));
            }
            texts.add(
                    kind == ObjectKind.MAP || parts.size() == 1
                            ? String.join(" => ", parts)
                            : new Layout(inspector, "", "[", "]").join(parts, level));
        }
        inspector.indentation -= 2;
        return withRemainder(texts, entries.size() - texts.size());
    }

    private static List<String> withRemainder(List<String> texts, long remaining) {
        if (remaining > 0) {
            texts.add("... " + Literals.counted(remaining, "more item"));
        }
        return texts;
    }

    private String promise(int level) {
        Promise promise = vm.require(object, Promise.class);
        return switch (promise.state()) {
            case PENDING -> inspector.paint(Style.SPECIAL, "<pending>");
            case FULFILLED -> inspector.nested(promise.result(), level);
            case REJECTED ->
                inspector.paint(Style.SPECIAL, "<rejected>") + " " + inspector.nested(promise.result(), level);
        };
    }

    private String bytes() {
        if (vm.require(object, ArrayBufferSlots.class).isDetached()) {
            return inspector.paint(Style.SPECIAL, "(detached)");
        }
        String hex = Bytes.preview(Bytes.of(vm, object), inspector.options.maxArrayLength);
        return inspector.paint(Style.SPECIAL, "[Uint8Contents]") + ": <" + hex + ">";
    }

    private String attribute(String name, int level) {
        String label = vm.engine().since(22) ? inspector.paint(Style.STRING, "[" + name + "]") : name;
        return label + ": " + inspector.nested(vm.get(object, name), level);
    }
}
