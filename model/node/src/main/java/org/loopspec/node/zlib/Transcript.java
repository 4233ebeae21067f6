package org.loopspec.node.zlib;

import io.vavr.collection.List;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.node.lib.buffer.Encoding;

/**
 * A zlib stream as data: its settings, and all that it has been asked to do. The first run to go on from a state takes
 * over the live stream; any other makes a new one, and repeats the calls. Bytes are held as Latin-1 text.
 */
final class Transcript implements Traceable {
    /** How the stream starts. */
    record Settings(Codec.Mode mode, int level, int strategy, String dictionary) implements Traceable {
        Codec open() {
            byte[] bytes = Encoding.LATIN1.encode(dictionary);
            return mode.compresses() ? new Compressor(mode, level, strategy, bytes) : new Decompressor(mode, bytes);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(mode);
            tracer.integer(level);
            tracer.integer(strategy);
            tracer.text(dictionary);
        }
    }

    /** What a write came to. */
    record Result(Transcript next, Codec.@Nullable Failure failure) {}

    private sealed interface Call extends Consumer<Codec>, Traceable {}

    private record Write(String taken, int room, int flush) implements Call {
        @Override
        public void accept(Codec codec) {
            codec.process(ByteBuffer.wrap(Encoding.LATIN1.encode(taken)), ByteBuffer.allocate(room), flush);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.text(taken);
            tracer.integer(room);
            tracer.integer(flush);
        }
    }

    private record Parameters(int level, int strategy) implements Call {
        @Override
        public void accept(Codec codec) {
            codec.setParameters(level, strategy);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(level);
            tracer.integer(strategy);
        }
    }

    final Settings settings;

    /** The last first. */
    private final List<Call> calls;

    @Untraced("it is what the settings and the calls make")
    private final AtomicReference<@Nullable Codec> live;

    Transcript(Settings settings) {
        this(settings, List.empty(), null);
    }

    private Transcript(Settings settings, List<Call> calls, @Nullable Codec codec) {
        this.settings = settings;
        this.calls = calls;
        this.live = new AtomicReference<>(codec);
    }

    /** Moves the positions of both buffers on. */
    Result write(ByteBuffer input, ByteBuffer output, int flush) {
        Codec codec = take();
        int start = input.position();
        int room = output.remaining();
        Codec.Failure failure = codec.process(input, output, flush);
        // While input is left, the flush has not been reached.
        byte[] taken = new byte[input.position() - start];
        input.get(start, taken);
        Write write = new Write(Encoding.LATIN1.decode(taken), room, input.hasRemaining() ? Codec.NO_FLUSH : flush);
        return new Result(new Transcript(settings, calls.prepend(write), codec), failure);
    }

    Transcript withParameters(int level, int strategy) {
        Codec codec = take();
        codec.setParameters(level, strategy);
        return new Transcript(settings, calls.prepend(new Parameters(level, strategy)), codec);
    }

    private Codec take() {
        Codec codec = live.getAndSet(null);
        if (codec == null) {
            codec = settings.open();
            for (Call call : calls.reverse()) {
                call.accept(codec);
            }
        }
        return codec;
    }

    @Override
    public void trace(Tracer tracer) {
        settings.trace(tracer);
        tracer.items(calls);
    }
}
