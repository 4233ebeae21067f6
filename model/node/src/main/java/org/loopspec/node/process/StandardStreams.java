package org.loopspec.node.process;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.library.Library;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.text.Utf8;

/** {@code process.stdout} and {@code process.stderr}, as pipes: a write is done at once, and calls back in a tick. */
public final class StandardStreams {
    static final Intrinsic OUT = Intrinsic.of("process.stdout", d -> declare(d, Event.Output.STDOUT));
    static final Intrinsic ERR = Intrinsic.of("process.stderr", d -> declare(d, Event.Output.STDERR));

    private StandardStreams() {}

    /** The console writes through the stream, which matters only if the program has replaced its {@code write}. */
    public static void log(Vm vm, Event.Output output, String text) {
        Intrinsic stream = output == Event.Output.STDOUT ? OUT : ERR;
        if (Library.isOn(vm)) {
            Num descriptor = Num.of(output == Event.Output.STDOUT ? 1 : 2);
            vm.invoke(Library.require(vm, "loopspec/stdio"), "log", descriptor, Str.of(text));
        } else if (vm.isPristine(stream)) {
            Embedding.of(vm).print(output, text);
        } else {
            vm.invoke(vm.intrinsic(stream), "write", Str.of(text));
        }
    }

    /** Whether the console prints with no code of the program's in between. */
    public static boolean isDirect(Vm vm, Event.Output output) {
        return !Library.isOn(vm) && vm.isPristine(output == Event.Output.STDOUT ? OUT : ERR);
    }

    private static void declare(Declaration d, Event.Output output) {
        d.inherits(EventEmitter.PROTOTYPE);
        d.method("write", 3, (vm, args) -> write(vm, args, output));
        d.value("fd", Num.of(output == Event.Output.STDOUT ? 1 : 2));
        d.value("writable", Value.TRUE);
        d.unmodelled(
                ("cork destroy destroyed destroySoon end pipe ref setDefaultEncoding setEncoding uncork unref bytesWritten"
                                + " writableEnded writableFinished writableHighWaterMark writableLength writableNeedDrain _handle"
                                + " closed errored writableCorked writableObjectMode readable pause resume setTimeout setNoDelay"
                                + " writableAborted writableBuffer _writableState _write _writev _type _isStdio"
                                + " connecting pending readyState bufferSize bytesRead allowHalfOpen address connect setKeepAlive"
                                + " read push unshift unpipe isPaused")
                        .split(" "));
    }

    private static Value write(Vm vm, Args args, Event.Output output) {
        if (args.get(1) instanceof Str encoding && !encoding.text().matches("(?i)utf-?8")) {
            throw vm.notModelled("writing " + encoding.text() + " to a standard stream");
        }
        Value chunk = args.get(0);
        if (!(chunk instanceof Str) && !Bytes.isSource(vm, chunk)) {
            throw NodeErrors.invalidArgType(
                    vm, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView", args.get(0));
        }
        String text = chunk instanceof Str string ? string.text() : Utf8.decode(Bytes.of(vm, chunk));
        if (!(chunk instanceof Str) && text.endsWith("\uFFFD")) {
            throw vm.notModelled("writing part of a character to a standard stream");
        }
        Embedding.of(vm).print(output, text);
        Value callback = vm.isCallable(args.get(1)) ? args.get(1) : args.get(2);
        if (vm.isCallable(callback)) {
            Ticks.queue(vm, callback, Value.NULL);
        }
        return Value.TRUE;
    }
}
