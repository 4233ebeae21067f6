package org.loopspec.js.builtins.string;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.NumericText;
import org.loopspec.js.stop.Limits;

/** The text that one call of {@code replace} builds, match by match. */
public final class Replacement {
    private final Vm vm;
    private final String subject;

    /** A function, or a template as a string. */
    private final Value replacer;

    private final StringBuilder result = new StringBuilder();
    private int copied;

    public Replacement(Vm vm, String subject, Value replacer) {
        this.vm = vm;
        this.subject = subject;
        this.replacer = vm.isCallable(replacer) ? replacer : vm.toStr(replacer);
    }

    /** Replaces the next match. Each capture is a string or undefined. */
    public void replace(int position, Str matched, List<Value> captures, Value groups) {
        vm.spend(1);
        String text = replacer instanceof Str template
                ? new Substitution(
                                position, matched.text(), captures, groups.isUndefined() ? null : vm.toObject(groups))
                        .expand(template.text())
                : ask(position, matched, captures, groups);
        if (position >= copied) {
            result.append(subject, copied, position).append(text);
            Limits.checkStringLength(result.length());
            copied = position + matched.length();
        }
    }

    public Str finish() {
        return StringPrototype.made(vm, result.append(from(copied)).toString());
    }

    private String from(int position) {
        return subject.substring(Math.min(position, subject.length()));
    }

    private String ask(int position, Str matched, List<Value> captures, Value groups) {
        List<Value> arguments = new ArrayList<>();
        arguments.add(matched);
        arguments.addAll(captures);
        arguments.add(Num.of(position));
        arguments.add(Str.of(subject));
        if (!groups.isUndefined()) {
            arguments.add(groups);
        }
        return vm.toText(vm.call(replacer, Value.UNDEFINED, arguments.toArray(new Value[0])));
    }

    /** The standard's GetSubstitution, for one match. */
    private final class Substitution {
        private final int position;
        private final String matched;
        private final List<Value> captures;
        private final @Nullable Obj groups;
        private final StringBuilder text = new StringBuilder();

        Substitution(int position, String matched, List<Value> captures, @Nullable Obj groups) {
            this.position = position;
            this.matched = matched;
            this.captures = captures;
            this.groups = groups;
        }

        String expand(String template) {
            for (int i = 0; i < template.length(); ) {
                int taken = template.charAt(i) == '$' && i + 1 < template.length() ? reference(template, i + 1) : 0;
                if (taken == 0) {
                    text.append(template.charAt(i));
                }
                i += 1 + taken;
            }
            return text.toString();
        }

        /** Expands what follows a dollar sign, and gives its length; 0 if it means nothing. */
        private int reference(String template, int at) {
            return switch (template.charAt(at)) {
                case '$' -> emit("$", 1);
                case '&' -> emit(matched, 1);
                case '`' -> emit(subject.substring(0, position), 1);
                case '\'' -> emit(from(position + matched.length()), 1);
                case '<' -> named(template, at);
                default -> numbered(template, at);
            };
        }

        private int named(String template, int at) {
            int end = template.indexOf('>', at);
            return groups == null || end < 0
                    ? 0
                    : capture(vm.get(groups, template.substring(at + 1, end)), end + 1 - at);
        }

        private int numbered(String template, int at) {
            for (int digits = Math.min(2, NumericText.afterDigits(template, at, 10) - at); digits > 0; digits--) {
                int number = Integer.parseInt(template, at, at + digits, 10);
                if (number >= 1 && number <= captures.size()) {
                    return capture(captures.get(number - 1), digits);
                }
            }
            return 0;
        }

        private int capture(Value value, int taken) {
            return emit(value.isUndefined() ? "" : vm.toText(value), taken);
        }

        private int emit(String part, int taken) {
            Limits.checkStringLength(text.append(part).length());
            return taken;
        }
    }
}
