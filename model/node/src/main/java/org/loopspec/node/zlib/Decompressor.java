package org.loopspec.node.zlib;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Inflates, as {@code ZlibContext::DoThreadPoolWork} in src/node_zlib.cc does, and reads gzip's framing (RFC 1952). */
final class Decompressor implements Codec {
    private static final int GZIP_MAGIC = 0x8b1f;

    private enum Part {
        HEADER,
        DATA,
        TRAILER,
        END
    }

    private final byte[] dictionary;
    private final CRC32 checksum = new CRC32();
    private final ByteArrayOutputStream framing = new ByteArrayOutputStream();
    private Mode mode;
    private Inflater inflater;
    private Part part;

    Decompressor(Mode mode, byte[] dictionary) {
        this.mode = mode;
        this.dictionary = dictionary;
        inflater = new Inflater(mode != Mode.INFLATE);
        part = mode == Mode.GUNZIP || mode == Mode.UNZIP ? Part.HEADER : Part.DATA;
        if (mode == Mode.INFLATE_RAW && dictionary.length > 0) {
            inflater.setDictionary(dictionary);
        }
    }

    @Override
    public @Nullable Failure process(ByteBuffer input, ByteBuffer output, int flush) {
        if (mode == Mode.UNZIP && input.hasRemaining()) {
            mode = input.get(input.position()) == (byte) GZIP_MAGIC ? Mode.GUNZIP : Mode.INFLATE;
            inflater = new Inflater(mode == Mode.GUNZIP);
            part = mode == Mode.GUNZIP ? Part.HEADER : Part.DATA;
        }
        try {
            for (Part before = null; before != part; ) {
                before = part;
                part = read(input, output);
            }
        } catch (DataFormatException e) {
            return Failure.data(String.valueOf(e.getMessage()));
        }
        if (inflater.needsDictionary()) {
            return new Failure(dictionary.length == 0 ? "Missing dictionary" : "Bad dictionary", 2, "Z_NEED_DICT");
        }
        return part != Part.END && flush == FINISH && output.hasRemaining() ? Failure.TRUNCATED : null;
    }

    private Part read(ByteBuffer input, ByteBuffer output) throws DataFormatException {
        return switch (part) {
            case HEADER -> readsFraming(input) ? Part.DATA : part;
            case DATA -> inflates(input, output) ? mode == Mode.GUNZIP ? Part.TRAILER : Part.END : part;
            case TRAILER -> readsFraming(input) ? Part.END : part;
            case END -> {
                // Another member may follow, or zeros as padding.
                if (mode != Mode.GUNZIP || !input.hasRemaining() || input.get(input.position()) == 0) {
                    yield part;
                }
                inflater.reset();
                checksum.reset();
                yield Part.HEADER;
            }
        };
    }

    private boolean inflates(ByteBuffer input, ByteBuffer output) throws DataFormatException {
        ByteBuffer made = output.duplicate();
        inflater.setInput(input);
        inflater.inflate(output);
        if (inflater.needsDictionary() && dictionary.length > 0) {
            try {
                inflater.setDictionary(dictionary);
            } catch (IllegalArgumentException wrongDictionary) {
                return false;
            }
            inflater.inflate(output);
        }
        checksum.update(made.limit(output.position()));
        return inflater.finished();
    }

    /** Takes bytes one at a time until they make a whole header or trailer. */
    private boolean readsFraming(ByteBuffer input) throws DataFormatException {
        while (input.hasRemaining()) {
            framing.write(input.get());
            ByteBuffer bytes = ByteBuffer.wrap(framing.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
            try {
                if (part == Part.HEADER) {
                    checkHeader(bytes);
                } else {
                    require(bytes.getInt() == (int) checksum.getValue(), "incorrect data check");
                    require(bytes.getInt() == (int) inflater.getBytesWritten(), "incorrect length check");
                }
            } catch (BufferUnderflowException unfinished) {
                continue;
            }
            framing.reset();
            return true;
        }
        return false;
    }

    private static void checkHeader(ByteBuffer bytes) throws DataFormatException {
        require(bytes.getShort() == (short) GZIP_MAGIC, "incorrect header check");
        int methodAndFlags = bytes.getChar();
        int flags = methodAndFlags >> Byte.SIZE;
        require((byte) methodAndFlags == 8, "unknown compression method");
        require(flags < 32, "unknown header flags set");
        bytes.get(new byte[6]);
        if ((flags & 4) != 0) {
            bytes.get(new byte[bytes.getChar()]);
        }
        // A name and a comment each end with a zero.
        for (int texts = Integer.bitCount(flags & (8 | 16)); texts > 0; ) {
            texts -= bytes.get() == 0 ? 1 : 0;
        }
        if ((flags & 2) != 0) {
            CRC32 sum = new CRC32();
            sum.update(bytes.duplicate().flip());
            require(bytes.getShort() == (short) sum.getValue(), "header crc mismatch");
        }
    }

    private static void require(boolean condition, String message) throws DataFormatException {
        if (!condition) {
            throw new DataFormatException(message);
        }
    }

    @Override
    public void setParameters(int level, int strategy) {}
}
