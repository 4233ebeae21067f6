package org.loopspec.node.modules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.crypto.CryptoModule;
import org.loopspec.node.fs.FsModule;
import org.loopspec.node.lib.PathModule;
import org.loopspec.node.lib.QueryString;
import org.loopspec.node.lib.Surroundings;
import org.loopspec.node.lib.UrlModule;
import org.loopspec.node.lib.UtilModule;
import org.loopspec.node.lib.UtilTypes;
import org.loopspec.node.lib.assertion.AssertModule;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.StringDecoder;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.library.Library;
import org.loopspec.node.net.NetModule;
import org.loopspec.node.process.Clocks;
import org.loopspec.node.process.ProcessObject;
import org.loopspec.node.system.OsModule;
import org.loopspec.node.timers.TimerPromises;
import org.loopspec.node.timers.TimersModule;
import org.loopspec.runtime.console.Console;

/** Node's built-in modules: those that are modelled, and the names of the rest. */
public final class BuiltinModules {
    private static final String SCHEME = "node:";
    private static final List<String> SINCE_10 = names("assert async_hooks buffer child_process cluster console"
            + " constants crypto dgram dns domain events fs http http2 https inspector module net os path perf_hooks"
            + " process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty url"
            + " util v8 vm zlib _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server"
            + " _stream_duplex _stream_passthrough _stream_readable _stream_transform _stream_wrap _stream_writable"
            + " _tls_common _tls_wrap");
    private static final List<String> SINCE_20 = names("assert/strict diagnostics_channel dns/promises fs/promises"
            + " inspector/promises path/posix path/win32 readline/promises stream/consumers stream/promises"
            + " stream/web timers/promises util/types wasi worker_threads");

    private BuiltinModules() {}

    private static @Nullable Intrinsic modelled(String name) {
        return switch (name) {
            case "assert" -> AssertModule.LOOSE;
            case "assert/strict" -> AssertModule.STRICT;
            case "buffer" -> Buffers.MODULE;
            case "path", "path/posix" -> PathModule.MODULE;
            case "querystring" -> QueryString.MODULE;
            case "string_decoder" -> StringDecoder.MODULE;
            case "url" -> UrlModule.MODULE;
            case "util", "sys" -> UtilModule.MODULE;
            case "util/types" -> UtilTypes.MODULE;
            case "console" -> Console.OBJECT;
            case "diagnostics_channel" -> Surroundings.DIAGNOSTICS;
            case "tty" -> Surroundings.TTY;
            case "events" -> EventEmitter.CONSTRUCTOR;
            case "crypto" -> CryptoModule.MODULE;
            case "fs" -> FsModule.MODULE;
            case "fs/promises" -> FsModule.PROMISES;
            case "net" -> NetModule.MODULE;
            case "os" -> OsModule.MODULE;
            case "module" -> ModuleObjects.MODULE;
            case "perf_hooks" -> Clocks.MODULE;
            case "process" -> ProcessObject.OBJECT;
            case "timers" -> TimersModule.MODULE;
            case "timers/promises" -> TimerPromises.MODULE;
            default -> null;
        };
    }

    /** The modules that are the model's even when a program runs on Node's library; null for any other. */
    public static @Nullable Intrinsic keptUnderLibrary(String name) {
        return switch (name) {
            case "console", "module", "process", "timers" -> modelled(name);
            default -> null;
        };
    }

    private static List<String> names(String spaced) {
        return List.of(spaced.split(" "));
    }

    /** The built-in that a specifier names, without its scheme, or null if it names none. */
    static @Nullable String nameOf(String specifier, Engine engine) {
        boolean hasScheme = engine.since(20) && specifier.startsWith(SCHEME);
        String name = hasScheme ? specifier.substring(SCHEME.length()) : specifier;
        boolean exists = SINCE_10.contains(name)
                || (engine.since(20) && SINCE_20.contains(name))
                || (hasScheme && needsScheme(name, engine));
        return exists ? name : null;
    }

    private static boolean needsScheme(String name, Engine engine) {
        return switch (name) {
            case "sea", "test", "test/reporters" -> true;
            case "sqlite" -> engine.since(22);
            case "ffi" -> engine.since(26);
            default -> false;
        };
    }

    /** The exports of a built-in that exists. */
    static Obj exports(Vm vm, String name) {
        Obj provided = HarnessModules.provided(vm, name);
        if (provided != null) {
            return provided;
        }
        if (Library.isOn(vm)) {
            return Library.require(vm, name);
        }
        Intrinsic module = modelled(name);
        if (module == null) {
            throw vm.notModelled("the module " + SCHEME + name);
        }
        return vm.intrinsic(module);
    }

    /** What {@code process.getBuiltinModule} gives. */
    public static Value find(Vm vm, String specifier) {
        String name = nameOf(specifier, vm.engine());
        return name == null ? Value.UNDEFINED : exports(vm, name);
    }
}
