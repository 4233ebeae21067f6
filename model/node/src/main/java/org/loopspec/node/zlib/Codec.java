package org.loopspec.node.zlib;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** A live zlib stream. Its state is native, so it is never part of a heap: see {@link Transcript}. */
sealed interface Codec permits Compressor, Decompressor {
    int NO_FLUSH = 0;
    int FULL_FLUSH = 3;
    int FINISH = 4;

    /** The values of {@code node_zlib_mode}, from 1. */
    enum Mode {
        DEFLATE,
        INFLATE,
        GZIP,
        GUNZIP,
        DEFLATE_RAW,
        INFLATE_RAW,
        UNZIP;

        boolean compresses() {
            return this == DEFLATE || this == GZIP || this == DEFLATE_RAW;
        }
    }

    /** One of zlib's errors. */
    record Failure(String message, int errno, String code) implements Traceable {
        static final Failure TRUNCATED = new Failure("unexpected end of file", -5, "Z_BUF_ERROR");

        static Failure data(String message) {
            return new Failure(message, -3, "Z_DATA_ERROR");
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.text(message);
            tracer.integer(errno);
            tracer.text(code);
        }
    }

    /** Takes what it can from the input, and gives what fits in the output. */
    @Nullable
    Failure process(ByteBuffer input, ByteBuffer output, int flush);

    void setParameters(int level, int strategy);
}
