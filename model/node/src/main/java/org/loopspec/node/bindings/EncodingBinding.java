package org.loopspec.node.bindings;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.Binding;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.text.Utf8;

/** UTF-8 for {@code TextEncoder} and {@code TextDecoder}, and domain names (src/encoding_binding.cc). */
final class EncodingBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding encoding_binding", d -> {
        d.method("encodeUtf8String", 1, (vm, args) -> {
            return TypedArrays.create(vm, ElementType.UINT8, Utf8.encode(vm.toText(args.get(0))));
        });
        d.method("encodeInto", 2, EncodingBinding::encodeInto);
        d.method("decodeUTF8", 3, EncodingBinding::decodeUtf8);
        d.method("decodeLatin1", 3, (vm, args) -> Str.of(Encoding.LATIN1.decode(input(vm, args.get(0)))));
        d.method("decodeWindows1252", 3, (vm, args) -> Str.of(IcuBinding.windows1252(input(vm, args.get(0)))));
        d.method("toASCII", 1, (vm, args) -> Str.of(UrlBinding.toAscii(vm.toText(args.get(0)))));
        d.method("toUnicode", 1, (vm, args) -> Str.of(UrlBinding.toUnicode(vm.toText(args.get(0)))));
    });

    private EncodingBinding() {}

    static byte[] input(Vm vm, Value source) {
        if (!Bytes.isSource(vm, source)) {
            throw NodeErrors.typeError(
                    vm,
                    "ERR_INVALID_ARG_TYPE",
                    "The \"input\" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.");
        }
        return Bytes.of(vm, source);
    }

    static Thrown invalidData(Vm vm, String encoding) {
        return NodeErrors.typeError(
                vm, "ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding " + encoding);
    }

    private static Value encodeInto(Vm vm, Args args) {
        int room = BufferBinding.size(vm, BufferBinding.view(vm, args.get(1)));
        byte[] bytes = BufferText.fitting(vm.toText(args.get(0)), Encoding.UTF8, room);
        Bytes.write(vm, args.get(1), 0, bytes);
        Binding.share(
                vm, "encoding_binding", "encodeIntoResults", Utf8.decode(bytes).length(), bytes.length);
        return Value.UNDEFINED;
    }

    private static Value decodeUtf8(Vm vm, Args args) {
        byte[] bytes = input(vm, args.get(0));
        if (vm.toBoolean(args.get(2)) && !BufferText.isUtf8(bytes)) {
            throw invalidData(vm, "utf-8");
        }
        return Str.of(vm.toBoolean(args.get(1)) ? Utf8.decode(bytes) : Utf8.decodeDocument(bytes));
    }
}
