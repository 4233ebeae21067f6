package org.loopspec.node.timers;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.program.Program;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.events.AbortSignal;

/**
 * {@code setInterval} of {@code timers/promises}. Node's is an async generator, and programs can count its jobs, so
 * this is one too.
 */
final class IntervalIterator {
    private static final String BODY = """
            return (async function* setInterval() {
              let owed = 0;
              let wake = null;
              const stop = start(() => { owed++; wake?.(); wake = null; }, () => { wake?.(failure(true)); wake = null; });
              try {
                while (!options?.signal?.aborted) {
                  if (owed === 0) await new Promise((resolve) => { wake = resolve; });
                  for (; owed > 0; owed--) yield value;
                }
                throw failure(false);
              } finally {
                stop();
              }
            })();
            """;

    /** Captures the interval, and the signal and its listener or two undefined values. */
    private static final Native STOP = Native.of("", 0, (vm, args) -> {
        Timeouts.clear(vm, args.captured(0));
        if (args.captured(1) instanceof Obj signal) {
            AbortSignal.forget(vm, signal, args.capturedObject(2));
        }
        return Value.UNDEFINED;
    });

    /** Captures the interval and what to call next. */
    private static final Native ABORT = Native.of("", 0, (vm, args) -> {
        Timeouts.clear(vm, args.captured(0));
        return vm.call(args.captured(1), Value.UNDEFINED);
    });

    /** Captures the delay and the options. Takes what to call at each period and on abort, and gives {@link #STOP}. */
    private static final Native START = Native.of("", 2, (vm, args) -> {
        TimerPromises.Settings settings = TimerPromises.Settings.of(vm, args.captured(0), args.captured(1));
        Obj interval =
                Timeouts.reference(vm, Timeouts.start(vm, args.get(0), args.captured(0), true), settings.referenced());
        Obj signal = settings.signal();
        if (signal == null) {
            return vm.closure(STOP, interval, Value.UNDEFINED, Value.UNDEFINED);
        }
        Obj listener = vm.closure(ABORT, interval, args.get(1));
        AbortSignal.onAbort(vm, signal, listener);
        return vm.closure(STOP, interval, signal, listener);
    });

    /** Captures the options. Gives the abort error, or with a true argument a promise rejected with it. */
    private static final Native FAILURE = Native.of("", 1, (vm, args) -> {
        Obj error = TimerPromises.abortError(vm, (Obj) vm.get(args.captured(0), "signal"));
        return vm.toBoolean(args.get(0)) ? vm.rejectedPromise(error) : error;
    });

    private IntervalIterator() {}

    static Value create(Vm vm, Args args) {
        String file = Embedding.HOST_FILE + "timers/promises";
        Program body = Embedding.of(vm)
                .setup()
                .files()
                .compiled(
                        file + vm.engine().version(),
                        () -> Program.functionBody(
                                file, BODY, List.of("value", "options", "start", "failure"), vm.engine()));
        return vm.call(
                vm.instantiate(body, NodeHost.of(vm).global()),
                Value.UNDEFINED,
                args.get(1),
                args.get(2),
                vm.closure(START, args.get(0), args.get(2)),
                vm.closure(FAILURE, args.get(2)));
    }
}
