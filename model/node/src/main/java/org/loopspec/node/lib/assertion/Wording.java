package org.loopspec.node.lib.assertion;

import java.util.Arrays;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;

/** The message of a failed comparison (lib/internal/assert/assertion_error.js). */
record Wording(Vm vm, Value actual, Value expected, String operator) {
    private static final int LONGEST_INLINE = 12;
    private static final int LONGEST_VALUE = 512;
    private static final int MOST_LINES = 50;
    private static final int TERMINAL_WIDTH = 80;
    private static final String LEGEND = "+ actual - expected";

    /** The message, given the program's own, which may be undefined. */
    String text(Value given) {
        boolean differs = operator.equals("strictEqual") || operator.equals("deepStrictEqual");
        if (!given.isNullish()) {
            return differs && vm.engine().since(20) ? difference(vm.toText(given)) : vm.toText(given);
        }
        if (differs) {
            return difference("");
        }
        String left = shortened(show(actual));
        String right = shortened(show(expected));
        return switch (operator) {
            case "notStrictEqual" ->
                sameness(
                        actual instanceof Obj
                                ? "Expected \"actual\" not to be reference-equal to \"expected\":"
                                : "Expected \"actual\" to be strictly unequal to:");
            case "notDeepStrictEqual" -> sameness("Expected \"actual\" not to be strictly deep-equal to:");
            case "deepEqual" ->
                "Expected values to be loosely deep-equal:\n\n" + left + "\n\nshould loosely deep-equal\n\n" + right;
            case "notDeepEqual" ->
                left.equals(right)
                        ? "Expected \"actual\" not to be loosely deep-equal to:\n\n" + left
                        : "Expected values not to be loosely deep-equal:\n\n" + left
                                + "\n\nshould not loosely deep-equal\n\n" + right;
            default -> left + " " + operator + " " + right;
        };
    }

    private String sameness(String heading) {
        String text = show(actual);
        return text.contains("\n")
                ? heading + "\n\n" + text + "\n"
                : heading + (text.length() > 5 ? "\n\n" : " ") + text;
    }

    private String difference(String given) {
        String left = show(actual);
        String right = show(expected);
        String heading = given.isEmpty() ? heading() : given;
        // Node 22 added a last line break, and the present way of matching lines, which serves for all versions here.
        String end = vm.engine().since(22) ? "\n" : "";
        if (!(left + right).contains("\n") && !(isData(actual) && isData(expected))) {
            int quotes =
                    vm.engine().since(22) ? (actual instanceof Str ? 2 : 0) + (expected instanceof Str ? 2 : 0) : 0;
            boolean zeros = vm.strictEquals(actual, expected);
            return left.length() + right.length() - quotes <= LONGEST_INLINE && !zeros
                    ? heading + "\n\n" + left + " !== " + right + "\n"
                    : heading + "\n" + LEGEND + "\n\n+ " + left + "\n- " + right + pointer(left, right) + end;
        }
        List<String> leftLines = List.of(left.split("\n", -1));
        if (left.equals(right)) {
            String same = given.isEmpty() ? "Values have same structure but are not reference-equal:" : given;
            return leftLines.size() > MOST_LINES
                    ? same + "\n\n... Skipped lines\n" + String.join("\n", leftLines.subList(0, MOST_LINES))
                            + "\n...}\n"
                    : same + "\n\n" + left + "\n";
        }
        List<String> lines = new LineDiff(leftLines, List.of(right.split("\n", -1)), isData(actual)).lines();
        return heading + "\n" + LEGEND + (lines.contains("...") ? "\n... Skipped lines" : "") + "\n\n"
                + String.join("\n", lines) + end;
    }

    private String heading() {
        if (operator.equals("deepStrictEqual")) {
            return "Expected values to be strictly deep-equal:";
        }
        return actual instanceof Obj && vm.typeOf(actual).equals(vm.typeOf(expected)) && expected instanceof Obj
                ? "Expected \"actual\" to be reference-equal to \"expected\":"
                : "Expected values to be strictly equal:";
    }

    /** A line with a caret under the first difference, unless that is plain to see. */
    private static String pointer(String left, String right) {
        int at = Arrays.mismatch(left.toCharArray(), right.toCharArray());
        return at >= 3 && at < left.length() && left.length() + right.length() <= TERMINAL_WIDTH
                ? "\n" + " ".repeat(at + 2) + "^"
                : "";
    }

    private boolean isData(Value value) {
        return value instanceof Obj && !vm.isCallable(value);
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE - 3) + "..." : text;
    }

    private String show(Value value) {
        boolean errors = Contents.isError(vm, actual) && Contents.isError(vm, expected);
        return Inspect.of(
                vm,
                errors ? withoutStack((Obj) value) : value,
                InspectOptions.current(vm)
                        .with(vm, "compact", Value.FALSE)
                        .with(vm, "customInspect", Value.FALSE)
                        .with(vm, "depth", 1000)
                        .with(vm, "maxArrayLength", Value.NULL)
                        .with(vm, "sorted", Value.TRUE)
                        .with(vm, "getters", Value.TRUE));
    }

    private Obj withoutStack(Obj error) {
        Obj copy = vm.create(vm.prototypeOf(error), null);
        vm.copyProperties(copy, error, List.of());
        vm.define(copy, "message", vm.get(error, "message"), 0);
        if (vm.hasOwn(error, Str.of("cause"))) {
            Value cause = vm.get(error, "cause");
            vm.define(
                    copy,
                    "cause",
                    Contents.isError(vm, cause) && !cause.equals(error) ? withoutStack((Obj) cause) : cause,
                    0);
        }
        return copy;
    }
}
