package org.loopspec.node.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Deflates. The JDK has no gzip framing for a stream that is driven from outside, so that is done here (RFC 1952). */
final class Compressor implements Codec {
    private static final byte UNIX = 3;

    private final Deflater deflater;
    private final CRC32 checksum = new CRC32();
    private final boolean isGzip;
    private ByteBuffer framing = ByteBuffer.allocate(0);
    private boolean hasTrailer;

    Compressor(Mode mode, int level, int strategy, byte[] dictionary) {
        isGzip = mode == Mode.GZIP;
        deflater = new Deflater(level, mode != Mode.DEFLATE);
        if (strategy != Deflater.DEFAULT_STRATEGY) {
            setParameters(level, strategy);
        }
        if (isGzip) {
            int effort = level == Deflater.BEST_COMPRESSION ? 2 : strategy >= 2 || level == 0 || level == 1 ? 4 : 0;
            framing = ByteBuffer.wrap(new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, (byte) effort, UNIX});
        } else if (dictionary.length > 0) {
            deflater.setDictionary(dictionary);
        }
    }

    @Override
    public @Nullable Failure process(ByteBuffer input, ByteBuffer output, int flush) {
        sendFraming(output);
        ByteBuffer offered = input.duplicate();
        deflater.setInput(input);
        if (flush == FINISH) {
            deflater.finish();
        }
        int jdkFlush = switch (flush) {
            case NO_FLUSH, FINISH -> Deflater.NO_FLUSH;
            case FULL_FLUSH -> Deflater.FULL_FLUSH;
            default -> Deflater.SYNC_FLUSH;
        };
        boolean makesProgress = true;
        while (makesProgress && output.hasRemaining() && !deflater.finished()) {
            int left = input.remaining();
            makesProgress = deflater.deflate(output, jdkFlush) > 0 || input.remaining() < left;
        }
        checksum.update(offered.limit(input.position()));
        if (isGzip && deflater.finished() && !hasTrailer) {
            hasTrailer = true;
            framing = ByteBuffer.allocate(2 * Integer.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt((int) checksum.getValue())
                    .putInt((int) deflater.getBytesRead())
                    .flip();
        }
        sendFraming(output);
        return null;
    }

    private void sendFraming(ByteBuffer output) {
        while (framing.hasRemaining() && output.hasRemaining()) {
            output.put(framing.get());
        }
    }

    @Override
    public void setParameters(int level, int strategy) {
        deflater.setLevel(level);
        deflater.setStrategy(strategy > Deflater.HUFFMAN_ONLY ? Deflater.DEFAULT_STRATEGY : strategy);
        // The JDK would apply them only after it had compressed the next input. Node has flushed, so nothing comes out.
        deflater.setInput(new byte[0]);
        deflater.deflate(new byte[Long.BYTES]);
    }
}
