package org.loopspec.node.lib;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;

/** One call of {@code util.parseArgs} (lib/internal/util/parse_args). */
final class ArgumentParser {
    private static final String NAME = "util.parseArgs";

    private final Vm vm;
    private final Obj options;
    private final boolean strict;
    private final boolean allowsPositionals;
    private final Deque<String> waiting = new ArrayDeque<>();
    private final Obj values;
    private final Obj positionals;

    ArgumentParser(Vm vm, Value config) {
        if (vm.toBoolean(Validate.option(vm, config, "tokens"))
                || vm.toBoolean(Validate.option(vm, config, "allowNegative"))) {
            throw vm.notModelled("util.parseArgs with tokens or allowNegative");
        }
        Plain.OPTIONS.require(vm, config, NAME);
        Plain.OPTIONS.require(vm, Validate.option(vm, config, "options"), NAME);
        Plain.ARRAY.require(vm, Validate.option(vm, config, "args"), NAME);
        Plain.BOOLEAN.require(vm, Validate.option(vm, config, "strict"), NAME);
        Plain.BOOLEAN.require(vm, Validate.option(vm, config, "allowPositionals"), NAME);
        this.vm = vm;
        this.options = Validate.option(vm, config, "options") instanceof Obj given ? given : vm.newObject();
        this.strict = !Validate.option(vm, config, "strict").equals(Value.FALSE);
        this.allowsPositionals = !strict || vm.toBoolean(Validate.option(vm, config, "allowPositionals"));
        this.values = vm.create(null, null);
        this.positionals = vm.newArray();
        for (Str name : vm.enumerableKeys(options)) {
            Plain.require(vm, Plain.OPTIONS.includes(vm, vm.get(options, name)), NAME);
            Value type = setting(name.text(), "type");
            Value letter = setting(name.text(), "short");
            Plain.require(vm, type.equals(Str.of("string")) || type.equals(Str.of("boolean")), NAME);
            Plain.require(
                    vm,
                    !vm.has((Obj) vm.get(options, name), "short") || (letter instanceof Str text && text.length() == 1),
                    NAME);
        }
        if (Validate.option(vm, config, "args") instanceof Obj given) {
            vm.forEach(given, word -> waiting.add(vm.toText(word)));
        } else {
            waiting.addAll(Embedding.of(vm).setup().circumstances().arguments());
        }
    }

    Obj parse() {
        boolean ended = false;
        while (!waiting.isEmpty()) {
            String word = waiting.remove();
            if (ended || !isOption(word)) {
                positional(word);
            } else if (word.equals("--")) {
                ended = true;
            } else if (word.startsWith("--")) {
                String[] parts = word.split("=", 2);
                option(parts[0].substring(2), parts[0], parts.length > 1 ? parts[1] : null);
            } else {
                shortOptions(word.substring(1));
            }
        }
        for (Str name : vm.enumerableKeys(options)) {
            if (!vm.hasOwn(values, name) && !setting(name.text(), "default").isUndefined()) {
                vm.define(values, name, setting(name.text(), "default"));
            }
        }
        Obj result = vm.newObject();
        vm.define(result, "values", values);
        vm.define(result, "positionals", positionals);
        return result;
    }

    private static boolean isOption(String word) {
        return word.length() > 1 && word.startsWith("-");
    }

    private Value setting(String name, String setting) {
        return vm.hasOwn(options, Str.of(name)) ? vm.get(vm.get(options, name), setting) : Value.UNDEFINED;
    }

    private boolean takesText(String name) {
        return setting(name, "type").equals(Str.of("string"));
    }

    private void shortOptions(String letters) {
        String letter = letters.substring(0, 1);
        String rest = letters.substring(1);
        String name = vm.enumerableKeys(options).stream()
                .map(Str::text)
                .filter(each -> setting(each, "short").equals(Str.of(letter)))
                .findFirst()
                .orElse(letter);
        option(name, "-" + letter, takesText(name) && !rest.isEmpty() ? rest : null);
        if (!takesText(name) && !rest.isEmpty()) {
            shortOptions(rest);
        }
    }

    private void option(String name, String written, @Nullable String inline) {
        String text = inline == null && takesText(name) ? waiting.poll() : inline;
        if (strict && !vm.hasOwn(options, Str.of(name))) {
            String advice =
                    ". To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- \""
                            + written + "\"";
            throw NodeErrors.typeError(
                    vm,
                    "ERR_PARSE_ARGS_UNKNOWN_OPTION",
                    "Unknown option '" + written + "'" + (allowsPositionals ? advice : ""));
        }
        if (strict && (takesText(name) == (text == null) || (inline == null && text != null && isOption(text)))) {
            throw vm.notModelled("the error of util.parseArgs for the value of " + written);
        }
        Value value = text == null ? Value.TRUE : Str.of(text);
        if (!vm.toBoolean(setting(name, "multiple"))) {
            vm.define(values, name, value);
        } else if (vm.get(values, name) instanceof Obj earlier) {
            vm.append(earlier, value);
        } else {
            vm.define(values, name, vm.newArray(value));
        }
    }

    private void positional(String word) {
        if (!allowsPositionals) {
            throw NodeErrors.typeError(
                    vm,
                    "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL",
                    "Unexpected argument '" + word + "'. This command does not take positional arguments");
        }
        vm.append(positionals, Str.of(word));
    }
}
