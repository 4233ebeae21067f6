package org.loopspec.node.zlib;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Binding;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.inspect.Bytes;

/** The binding {@code zlib}, for deflate and gzip (src/node_zlib.cc). */
public final class ZlibBinding {
    public static final Intrinsic BINDING = Intrinsic.of("zlib", d -> {
        d.value("Zlib", ZlibBinding.CONSTRUCTOR);
        d.method("crc32", 0, ZlibBinding::crc32);
    });

    private static final int CRC_POLYNOMIAL = 0xEDB88320;
    private static final int BYTES_PER_MICRO = 50;

    /** A write is offered all the input that is left, and takes little of it. So that is copied a piece at a time. */
    private static final int PIECE = 16_384;

    /** How much of the compressed bytes is looked for in what the program prints. */
    private static final int TELLTALE_BYTES = 12;

    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Zlib",
            d -> d.constructor("Zlib", 0, ZlibBinding.PROTOTYPE, (vm, args) -> {
                Codec.Mode mode = List.of(Codec.Mode.values()).get(Binding.integer(vm, args, 0) - 1);
                Transcript stream = new Transcript(new Transcript.Settings(mode, 0, 0, ""));
                Obj handle = vm.newInstance(
                        args, ZlibBinding.PROTOTYPE, new State(stream, Value.NULL, Value.NULL, 0, false));
                AsyncWrap.init(vm, handle);
                return handle;
            }));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("Zlib.prototype", ZlibBinding::declare);

    /**
     * The slots of a handle.
     *
     * @param results the array in which a write leaves how much of the output and the input is left
     * @param made how many bytes have come out
     */
    private record State(Transcript stream, Value results, Value callback, long made, boolean isWriting)
            implements Slots {
        State with(Transcript next, long more, boolean writing) {
            return new State(next, results, callback, made + more, writing);
        }

        @Override
        public void trace(Tracer tracer) {
            stream.trace(tracer);
            tracer.value(results);
            tracer.value(callback);
            tracer.integer(made);
            tracer.flag(isWriting);
        }
    }

    /** The part of a buffer that a write has taken, with a digest of what it held then. */
    private record Taken(Value buffer, int offset, int length, long digest) implements Traceable {
        static Taken of(Vm vm, Value buffer, int offset, int length) {
            byte[] bytes = part(vm, buffer, offset, length);
            return new Taken(buffer, offset, length, Tracer.digestOf(Encoding.LATIN1.decode(bytes)));
        }

        boolean hasChanged(Vm vm) {
            return of(vm, buffer, offset, length).digest != digest;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(buffer);
            tracer.integer(offset);
            tracer.integer(length);
            tracer.integer(digest);
        }
    }

    /** The end of a write, which is also the callback of its trip. */
    private record Written(Obj handle, Taken taken, int roomLeft, int inputLeft, Codec.@Nullable Failure failure)
            implements Action {
        @Override
        public void run(Vm vm) {
            // Another thread reads the input at some moment in flight. The model has read it at the first.
            if (taken.hasChanged(vm)) {
                Embedding.of(vm).sampled("what zlib reads of a buffer that is changed meanwhile");
            }
            State state = vm.require(handle, State.class);
            vm.setSlots(handle, state.with(state.stream, 0, false));
            if (report(vm)) {
                AsyncWrap.callback(vm, handle, state.callback);
            }
        }

        /** Tells whether it succeeded. */
        boolean report(Vm vm) {
            if (failure != null) {
                AsyncWrap.callback(
                        vm,
                        handle,
                        vm.get(handle, "onerror"),
                        Str.of(failure.message()),
                        Num.of(failure.errno()),
                        Str.of(failure.code()));
                return false;
            }
            Value results = vm.require(handle, State.class).results;
            vm.set(results, 0, Num.of(roomLeft));
            vm.set(results, 1, Num.of(inputLeft));
            return true;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(handle);
            taken.trace(tracer);
            tracer.integer(roomLeft);
            tracer.integer(inputLeft);
            tracer.item(failure);
        }
    }

    private ZlibBinding() {}

    private static void declare(Declaration d) {
        d.inherits(AsyncWrap.PROTOTYPE);
        d.instancesOf(CONSTRUCTOR);
        Binding.ignored(d, "close");
        d.method("init", 0, ZlibBinding::initialize);
        d.method("writeSync", 0, (vm, args) -> {
            write(vm, args, false).report(vm);
            return Value.UNDEFINED;
        });
        d.method("write", 0, (vm, args) -> {
            Task done = new Task(Embedding.of(vm).label("zlib", Value.UNDEFINED), write(vm, args, true));
            ThreadPool.submit(vm, done, ThreadPool.QUICK_MICROS + Binding.integer(vm, args, 3) / BYTES_PER_MICRO);
            return Value.UNDEFINED;
        });
        d.method(
                "params",
                0,
                (vm, args) -> replace(
                        vm,
                        args,
                        state(vm, args)
                                .stream
                                .withParameters(Binding.integer(vm, args, 0), Binding.integer(vm, args, 1))));
        d.method("reset", 0, (vm, args) -> replace(vm, args, new Transcript(state(vm, args).stream.settings)));
    }

    private static State state(Vm vm, Args args) {
        return vm.require(args.thisValue(), State.class, "of Zlib");
    }

    private static Value replace(Vm vm, Args args, Transcript stream) {
        if (state(vm, args).isWriting) {
            throw vm.notModelled("changing a zlib stream while it is at work");
        }
        vm.setSlots((Obj) args.thisValue(), state(vm, args).with(stream, 0, false));
        return Value.UNDEFINED;
    }

    /** The arguments: window bits, level, memory level, strategy, the results, the callback, and a dictionary. */
    private static Value initialize(Vm vm, Args args) {
        if (vm.toBoolean(args.get(7))) {
            throw vm.notModelled("the option rejectGarbageAfterEnd of zlib");
        }
        Transcript.Settings settings = new Transcript.Settings(
                state(vm, args).stream.settings.mode(),
                Binding.integer(vm, args, 1),
                Binding.integer(vm, args, 3),
                args.get(6) instanceof Obj dictionary ? Encoding.LATIN1.decode(Bytes.of(vm, dictionary)) : "");
        vm.setSlots((Obj) args.thisValue(), new State(new Transcript(settings), args.get(4), args.get(5), 0, false));
        return Value.TRUE;
    }

    /** The arguments: the flush, and then a buffer, an offset and a length for the input and for the output. */
    private static Written write(Vm vm, Args args, boolean isAsync) {
        State state = state(vm, args);
        int flush = Binding.integer(vm, args, 0);
        int start = Binding.integer(vm, args, 2);
        int length = args.get(1) instanceof Obj ? Binding.integer(vm, args, 3) : 0;
        ByteBuffer output = ByteBuffer.allocate(Binding.integer(vm, args, 6));
        Transcript.Result result = new Transcript.Result(state.stream, null);
        ByteBuffer piece;
        int used = 0;
        do {
            int size = Math.min(PIECE, length - used);
            piece = ByteBuffer.wrap(part(vm, args.get(1), start + used, size));
            result = result.next().write(piece, output, used + size < length ? Codec.NO_FLUSH : flush);
            used += piece.position();
        } while (used < length && !piece.hasRemaining() && output.hasRemaining() && result.failure() == null);
        byte[] made = Arrays.copyOf(output.array(), output.position());
        vm.spend(made.length / Long.BYTES);
        Bytes.write(vm, args.get(4), Binding.integer(vm, args, 5), made);
        vm.setSlots((Obj) args.thisValue(), state.with(result.next(), made.length, isAsync));
        if (state.stream.settings.mode().compresses() && flush != Codec.NO_FLUSH && made.length > 0) {
            noteStandIns(vm, made, state.made + made.length);
        }
        Taken taken = Taken.of(vm, args.get(1), start, isAsync ? used : 0);
        return new Written((Obj) args.thisValue(), taken, output.remaining(), length - used, result.failure());
    }

    private static byte[] part(Vm vm, Value buffer, int offset, int length) {
        return length == 0
                ? new byte[0]
                : vm.require((Obj) buffer, BufferView.class).bytes(vm, offset, length);
    }

    /** Builds of Node differ in their zlib, and so in the bytes that they compress to. */
    private static void noteStandIns(Vm vm, byte[] made, long total) {
        String what = "the bytes that zlib compresses to";
        byte[] start = Arrays.copyOf(made, Math.min(made.length, TELLTALE_BYTES));
        StandIns.note(vm, Long.toString(total), what);
        for (String text : List.of(
                Encoding.HEX.decode(start), Encoding.BASE64.decode(start), Bytes.preview(start, start.length))) {
            // Cut short, a text must not end in the middle of a number.
            StandIns.note(vm, made.length > start.length ? text.replaceFirst("[a-zA-Z ]\\d*$", "") : text, what);
        }
    }

    /** The JDK's cannot go on from an earlier value. */
    private static Value crc32(Vm vm, Args args) {
        byte[] bytes = args.get(0) instanceof Str text ? Encoding.UTF8.encode(text.text()) : Bytes.of(vm, args.get(0));
        int crc = ~vm.toInt32(args.get(1));
        for (byte b : bytes) {
            crc ^= b & 0xFF;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = (crc >>> 1) ^ (CRC_POLYNOMIAL & -(crc & 1));
            }
        }
        return Num.of(Integer.toUnsignedLong(~crc));
    }
}
