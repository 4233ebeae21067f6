package org.loopspec.browser.realm;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.program.Program;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.fetch.Resources;
import org.loopspec.runtime.web.url.Url;

/** Fetching, compiling and running the text of scripts. */
public final class Sources {
    /** About how long a fetch from the same machine takes. */
    public static final int FETCH_MICROS = 3_000;

    private static final String GENERATED = "generated script";

    private Sources() {}

    /** Null, after a line on the console, if the server has no such thing. */
    public static @Nullable SourceText fetch(Vm vm, Url url) {
        Resource resource = Resources.load(vm, "GET", url);
        if (resource.status() / 100 != 2) {
            Browser.of(vm).print(org.loopspec.loop.Event.Output.STDERR, "Failed to load " + url.href() + "\n");
            return null;
        }
        return new SourceText(Addresses.fileOf(vm, url.href()), resource.body().text());
    }

    /** Source that starts at this line and column of a realm's page, or with line 0, that a program made. */
    public static SourceText inline(Vm vm, Obj global, String text, int line, int column) {
        if (line == 0) {
            return new SourceText(GENERATED, text);
        }
        String file = Addresses.fileOf(vm, Global.of(vm, global).address().url());
        return new SourceText(file, "\n".repeat(line - 1) + " ".repeat(Math.max(0, column - 1)) + text);
    }

    private static Program compile(Vm vm, String goal, SourceText source, Supplier<Program> compiler) {

        return Browser.of(vm)
                .setup()
                .files()
                .compiled(String.join("\0", "browser", goal, source.file(), source.text()), compiler);
    }

    public static Program module(Vm vm, SourceText source) {
        return compile(vm, "module", source, () -> Program.module(source.file(), source.text(), vm.engine()));
    }

    /** Runs a classic script, and lets what it throws through. */
    public static void evaluate(Vm vm, Obj global, SourceText source) {
        vm.runScript(
                compile(vm, "script", source, () -> Program.script(source.file(), source.text(), vm.engine())), global);
    }

    /** HTML's "run a classic script": an exception is reported before any microtask runs. */
    public static void runClassic(Vm vm, Obj global, SourceText source) {
        try {
            evaluate(vm, global, source);
        } catch (Thrown thrown) {
            Browser.of(vm).atOnce(ErrorReport.of(vm, global, thrown.value(), thrown.site()));
        }
    }

    /** The function that an attribute such as {@code onclick} stands for, inside some scopes, the outermost first. */
    public static Value handler(Vm vm, Obj window, String body, int line, List<Obj> scopes) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < scopes.size(); i++) {
            text.append("with (arguments[").append(i).append("]) ");
        }
        SourceText source = inline(vm, window, text + "return function (event) {" + body + "\n}", line, 0);
        Supplier<Program> compiler = () -> Program.functionBody(source.file(), source.text(), List.of(), vm.engine());
        Obj maker = vm.instantiate(compile(vm, "handler", source, compiler), window);
        return vm.call(maker, Value.UNDEFINED, scopes.toArray(new Value[0]));
    }
}
