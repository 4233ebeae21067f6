package org.loopspec.node.bindings;

import java.util.Arrays;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.inspect.Bytes;

/** Decoding text that comes in pieces (src/string_decoder.cc). A decoder's state is a small buffer of the library's. */
final class StringDecoderBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding string_decoder", d -> {
        d.method("decode", 2, (vm, args) -> decode(vm, args.get(0), Bytes.of(vm, args.get(1)), false));
        d.method("flush", 1, (vm, args) -> decode(vm, args.get(0), new byte[0], true));
    });

    /** The fields of the state, which come after the bytes of a character that is not yet whole. */
    private static final int MISSING = 4;

    private static final int HELD = 5;
    private static final int ENCODING = 6;

    private StringDecoderBinding() {}

    private static Value decode(Vm vm, Value decoder, byte[] chunk, boolean last) {
        byte[] state = Bytes.of(vm, decoder);
        Encoding encoding = BufferText.encodingOf(vm, Num.of(state[ENCODING]));
        byte[] bytes = Bytes.concat(Arrays.copyOf(state, state[HELD]), chunk);
        int held = last ? 0 : encoding.heldByDecoder(bytes, state[HELD]);
        if (held > 0 || state[HELD] > 0) {
            System.arraycopy(bytes, bytes.length - held, state, 0, held);
            state[HELD] = (byte) held;
            state[MISSING] = (byte) (held == 0 ? 0 : characterSize(encoding, state[0], held) - held);
            Bytes.write(vm, decoder, 0, state);
        }
        return Str.of(encoding.decode(Arrays.copyOf(bytes, bytes.length - held)));
    }

    private static int characterSize(Encoding encoding, byte first, int held) {
        return switch (encoding) {
            case UTF8 -> Integer.numberOfLeadingZeros(~first << 24);
            case UTF16LE -> held == 1 ? 2 : 4;
            default -> 3;
        };
    }
}
