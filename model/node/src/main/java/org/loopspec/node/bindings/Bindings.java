package org.loopspec.node.bindings;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.node.crypto.CryptoBinding;
import org.loopspec.node.fs.FsBinding;
import org.loopspec.node.http.HttpParserBinding;
import org.loopspec.node.http.UndiciBinding;
import org.loopspec.node.lib.UtilTypes;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.net.binding.CaresWrap;
import org.loopspec.node.net.binding.PipeWrap;
import org.loopspec.node.net.binding.StreamWrap;
import org.loopspec.node.net.binding.TcpWrap;
import org.loopspec.node.worker.MessagingBinding;
import org.loopspec.node.worker.WorkerBinding;
import org.loopspec.node.zlib.ZlibBinding;

/** The bindings that are modelled, by the names that {@code internalBinding} takes. */
final class Bindings {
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
            case "pipe_wrap" -> PipeWrap.BINDING;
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
}
