package org.loopspec.node.bindings;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.crypto.CryptoBinding;
import org.loopspec.node.fs.FsBinding;
import org.loopspec.node.http.HttpParserBinding;
import org.loopspec.node.http.UndiciBinding;
import org.loopspec.node.lib.UtilTypes;
import org.loopspec.node.library.Library;
import org.loopspec.node.net.binding.CaresWrap;
import org.loopspec.node.net.binding.StreamWrap;
import org.loopspec.node.net.binding.TcpWrap;
import org.loopspec.node.worker.MessagingBinding;
import org.loopspec.node.worker.WorkerBinding;
import org.loopspec.node.zlib.ZlibBinding;

/**
 * The bindings that are modelled, by the names that {@code internalBinding} takes.
 *
 * <p>A binding is an {@link Intrinsic} that declares only the functions and classes that we model. Everything else
 * comes from the shape of the real binding, in the user's Node: constants and symbols as they are, typed arrays
 * filled with zeros, and functions that stop the run, by name, when they are called. What is easier to say in
 * JavaScript goes in the resource {@code library/bindings/NAME.js}, which runs last with the binding as its exports.
 */
public final class Bindings {
    private Bindings() {}

    static @Nullable Intrinsic named(String name) {
        return switch (name) {
            case "async_context_frame" -> AsyncWrap.CONTEXT_FRAME;
            case "buffer" -> BufferBinding.BINDING;
            case "cares_wrap" -> CaresWrap.BINDING;
            case "crypto" -> CryptoBinding.BINDING;
            case "encoding_binding" -> EncodingBinding.BINDING;
            case "errors" -> UtilBinding.ERRORS;
            case "http_parser" -> HttpParserBinding.BINDING;
            case "fs" -> FsBinding.BINDING;
            case "icu" -> IcuBinding.BINDING;
            case "performance" -> PerformanceBinding.BINDING;
            case "messaging" -> MessagingBinding.BINDING;
            case "stream_wrap" -> StreamWrap.BINDING;
            case "process_methods" -> ProcessBinding.BINDING;
            case "string_decoder" -> StringDecoderBinding.BINDING;
            case "tcp_wrap" -> TcpWrap.BINDING;
            case "types" -> UtilTypes.MODULE;
            case "undici" -> UndiciBinding.BINDING;
            case "url" -> UrlBinding.BINDING;
            case "util" -> UtilBinding.BINDING;
            case "worker" -> WorkerBinding.BINDING;
            case "zlib" -> ZlibBinding.BINDING;
            default -> null;
        };
    }

    /** Declares functions whose effect no program can see, such as those that hand a callback to the debugger. */
    public static void ignored(Declaration d, String... names) {
        for (String name : names) {
            d.method(name, 0, (vm, args) -> Value.UNDEFINED);
        }
    }

    /** An argument that the library has already checked to be a whole number. */
    public static int integer(Vm vm, Args args, int position) {
        return (int) vm.toNumber(args.get(position));
    }

    /** Stores numbers at the start of a typed array that a binding shares with the library. */
    public static void share(Vm vm, String binding, String array, long... numbers) {
        Value shared = vm.get(Library.binding(vm, binding), array);
        for (int i = 0; i < numbers.length; i++) {
            vm.set(shared, i, Num.of(numbers[i]));
        }
    }
}
