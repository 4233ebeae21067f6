package org.loopspec.node.http;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.fetch.Resources;
import org.loopspec.runtime.web.url.Url;

/** What {@code loopspec/webassembly.js} and {@code loopspec/fetch.js} need. Node has no such binding. */
public final class UndiciBinding {
    public static final Intrinsic BINDING = Intrinsic.of("undici", d -> {
        UndiciParser.declare(d);
        d.method("afterCompiling", 1, UndiciBinding::afterCompiling);
        d.method("findCanned", 3, UndiciBinding::findCanned);
        d.method("onArrival", 2, (vm, args) -> {
            Async.onArrival(vm, "fetch", vm.toInt32(args.get(0)), new Invocation(args.get(1), Value.UNDEFINED));
            return Value.UNDEFINED;
        });
    });

    private static final int COMPILE_MICROS = 5_000;

    private UndiciBinding() {}

    /** V8 compiles on other threads, and the loop hears of it in some poll phase. */
    private static Value afterCompiling(Vm vm, Args args) {
        Task done = Task.calling(Embedding.of(vm).label("compiling fetch's parser", Value.UNDEFINED), args.get(0));
        ThreadPool.submit(vm, done, COMPILE_MICROS);
        return Value.UNDEFINED;
    }

    /** The arguments: a method, a URL, and whether the run stops if there is no response. Else it gives undefined. */
    private static Value findCanned(Vm vm, Args args) {
        String method = vm.toText(args.get(0));
        Url url = Url.parse(vm.toText(args.get(1)), null);
        Resource resource = url == null ? null : Resources.canned(vm, method, url, vm.toBoolean(args.get(2)));
        if (resource == null) {
            return Value.UNDEFINED;
        }
        Obj found = vm.newObject();
        vm.define(found, "status", Num.of(resource.status()));
        vm.define(found, "statusText", Str.of(resource.statusText()));
        vm.define(found, "body", Buffers.create(vm, resource.body().copy()));
        vm.define(found, "micros", Num.of(resource.usualMicros()));
        vm.define(
                found,
                "headers",
                vm.newArray(resource.headers().given().stream()
                        .map(header -> vm.newArray(Str.of(header.name()), Str.of(header.value())))
                        .toList()));
        return found;
    }
}
