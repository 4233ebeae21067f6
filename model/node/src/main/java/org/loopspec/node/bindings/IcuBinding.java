package org.loopspec.node.bindings;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.Binding;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.TextWidth;

/** The converters of {@code TextDecoder}, and the width of text (src/node_i18n.cc). */
final class IcuBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding icu", d -> {
        d.method("getStringWidth", 1, (vm, args) -> Num.of(TextWidth.of(vm.toText(args.get(0)))));
        d.method("hasConverter", 1, (vm, args) -> Value.TRUE);
        d.method("getConverter", 2, IcuBinding::converter);
        d.method("decode", 4, IcuBinding::decode);
        d.method("transcode", 3, IcuBinding::transcode);
    });

    /** The flags of lib/internal/encoding.js. */
    private static final int FLUSH = 1;

    private static final int FATAL = 2;
    private static final int IGNORE_BOM = 4;

    private static final String WINDOWS_1252 = "windows-1252";

    /** The encodings in which Java and ICU are known to agree. */
    private static final List<String> MODELLED = List.of("utf-8", "utf-16le", "utf-16be", WINDOWS_1252);

    /** With {@code begun}, the start of the text has been decoded. The held bytes are of a character not yet whole. */
    private record Converter(String encoding, int flags, boolean begun, Str held) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(encoding);
            tracer.integer(flags);
            tracer.flag(begun);
            tracer.value(held);
        }
    }

    private IcuBinding() {}

    /** The five bytes that Java's table leaves out stand for themselves. */
    static String windows1252(byte[] bytes) {
        char[] text = new String(bytes, Charset.forName(WINDOWS_1252)).toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = text[i] == '\uFFFD' ? (char) (bytes[i] & 0xFF) : text[i];
        }
        return new String(text);
    }

    private static Value converter(Vm vm, Args args) {
        return vm.create(null, new Converter(vm.toText(args.get(0)), Binding.integer(vm, args, 1), false, Str.EMPTY));
    }

    private static Value decode(Vm vm, Args args) {
        Converter old = vm.require((Obj) args.get(0), Converter.class);
        byte[] bytes = Bytes.concat(Encoding.LATIN1.encode(old.held.text()), EncodingBinding.input(vm, args.get(1)));
        if (!MODELLED.contains(old.encoding)) {
            throw vm.notModelled("decoding " + old.encoding);
        }
        if (old.encoding.equals(WINDOWS_1252)) {
            return Str.of(windows1252(bytes));
        }
        boolean last = (Binding.integer(vm, args, 2) & FLUSH) != 0;
        vm.setSlots((Obj) args.get(0), new Converter(old.encoding, old.flags, false, Str.EMPTY));
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = Charset.forName(old.encoding).newDecoder();
        for (CoderResult result = decoder.decode(in, out, last);
                result.isError();
                result = decoder.decode(in, out, last)) {
            if ((old.flags & FATAL) != 0) {
                throw EncodingBinding.invalidData(vm, old.encoding);
            }
            in.position(in.position() + errorLength(old.encoding, in, result.length()));
            out.put('\uFFFD');
        }
        String text = out.flip().toString();
        Str held = Str.of(Encoding.LATIN1.decode(Arrays.copyOfRange(bytes, in.position(), bytes.length)));
        boolean begun = !last && (old.begun || !text.isEmpty());
        vm.setSlots((Obj) args.get(0), new Converter(old.encoding, old.flags, begun, held));
        boolean dropsMark = !old.begun && (old.flags & IGNORE_BOM) == 0 && text.startsWith("\uFEFF");
        return Str.of(dropsMark ? text.substring(1) : text);
    }

    /** At a surrogate Java takes more bytes as one error than the Encoding Standard does. */
    private static int errorLength(String encoding, ByteBuffer in, int javas) {
        if (!encoding.equals("utf-8")) {
            return javas == 4 ? 2 : javas;
        }
        int at = in.position();
        return javas > 1 && in.get(at) == (byte) 0xED && (in.get(at + 1) & 0xE0) == 0xA0 ? 1 : javas;
    }

    private static Value transcode(Vm vm, Args args) {
        Encoding from = Encoding.find(vm.toText(args.get(1)));
        Encoding to = Encoding.find(vm.toText(args.get(2)));
        List<Encoding> ofText = List.of(Encoding.ASCII, Encoding.LATIN1, Encoding.UTF8, Encoding.UTF16LE);
        if (from == null || to == null || !ofText.contains(from) || !ofText.contains(to)) {
            throw vm.notModelled("buffer.transcode of an encoding that is not one of text");
        }
        String text = (from == Encoding.ASCII ? Encoding.LATIN1 : from).decode(Bytes.of(vm, args.get(0)));
        boolean narrow = to == Encoding.ASCII || to == Encoding.LATIN1;
        return Buffers.create(vm, narrow ? text.getBytes(Charset.forName(to.label())) : to.encode(text));
    }
}
