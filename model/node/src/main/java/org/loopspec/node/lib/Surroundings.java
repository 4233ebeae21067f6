package org.loopspec.node.lib;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** What packages ask about where they run: in Node, on Linux, with no terminal and nothing tracing them. */
public final class Surroundings {
    public static final Intrinsic NAVIGATOR = Intrinsic.of("navigator", d -> {
        d.value("userAgent", Str.of("Node.js/" + d.engine().version()));
        d.value("language", Str.of("en-US"));
        d.unmodelled("constructor", "hardwareConcurrency", "languages", "platform", "locks");
    });

    /** The module {@code tty}. */
    public static final Intrinsic TTY = Intrinsic.of("tty", d -> {
        d.enumerable();
        d.method("isatty", 1, (vm, args) -> Value.FALSE);
        d.unmodelled("ReadStream", "WriteStream");
    });

    /** The module {@code diagnostics_channel}. Subscribing is not modelled, so no channel has a subscriber. */
    public static final Intrinsic DIAGNOSTICS = Intrinsic.of("diagnostics_channel", d -> {
        d.enumerable();
        d.method("channel", 1, (vm, args) -> {
            Obj channel = vm.newObject(Surroundings.CHANNEL, null);
            vm.define(channel, "name", args.get(0));
            return channel;
        });
        d.method("hasSubscribers", 1, (vm, args) -> Value.FALSE);
        d.method("tracingChannel", 1, (vm, args) -> vm.newObject(Surroundings.TRACING_CHANNEL, null));
        d.unmodelled("subscribe", "unsubscribe", "Channel", "boundedChannel", "BoundedChannel");
    });

    private static final Intrinsic CHANNEL = Intrinsic.of("Channel.prototype", d -> {
        d.value("hasSubscribers", Value.FALSE);
        d.method("publish", 1, (vm, args) -> Value.UNDEFINED);
        d.unmodelled(
                "constructor", "subscribe", "unsubscribe", "bindStore", "unbindStore", "runStores", "withStoreScope");
    });
    private static final Intrinsic TRACING_CHANNEL = Intrinsic.of("TracingChannel.prototype", d -> {
        d.value("hasSubscribers", Value.FALSE);
        d.method("traceSync", 1, (vm, args) -> vm.call(args.get(0), args.get(2), args.from(3)))
                .alias("tracePromise");
        d.method("traceCallback", 1, (vm, args) -> vm.call(args.get(0), args.get(3), args.from(4)));
        d.unmodelled("constructor", "subscribe", "unsubscribe", "start", "end", "asyncStart", "asyncEnd", "error");
    });

    private Surroundings() {}
}
