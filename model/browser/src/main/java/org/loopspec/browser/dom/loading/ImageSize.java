package org.loopspec.browser.dom.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.fetch.Resources;
import org.loopspec.runtime.web.url.Url;

/** The natural size of an image that has loaded. It is 0 by 0 where the model cannot tell. */
public record ImageSize(int width, int height) implements Slots {
    private static final ImageSize UNKNOWN = new ImageSize(0, 0);

    /** How the other formats that both browsers decode begin, in Latin-1. */
    private static final Pattern SIGNATURE =
            Pattern.compile("(?s)\\xFF\\xD8\\xFF|RIFF....WEBP|BM|\\x00\\x00[\\x01\\x02]\\x00|....ftypavif");

    /** Null if the image fails to load. One that only a real server has may load or fail. */
    static @Nullable ImageSize fetch(Vm vm, Url url) {
        Resource resource = Resources.find(vm, "GET", url);
        if (resource == null) {
            return DomHost.of(vm).remoteImageFails(url.href()) ? null : UNKNOWN;
        }
        byte[] bytes = resource.body().copy();
        String start = new String(bytes, 0, Math.min(bytes.length, 32), ISO_8859_1);
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (start.startsWith("\u0089PNG") && bytes.length >= 24) {
            return new ImageSize(header.getInt(16), header.getInt(20));
        }
        if (start.startsWith("GIF8") && bytes.length >= 10) {
            header.order(ByteOrder.LITTLE_ENDIAN);
            return new ImageSize(header.getChar(6), header.getChar(8));
        }
        String type = requireNonNullElse(resource.headers().get("content-type"), "");
        boolean isDrawing =
                type.startsWith("image/svg+xml") && resource.body().text().contains("<svg");
        boolean isCanned =
                type.startsWith("image/") && bytes.length == 0 && resource.status() / 100 == 2 && resource.isRemote();
        return isDrawing || isCanned || SIGNATURE.matcher(start).lookingAt() ? UNKNOWN : null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(width);
        tracer.integer(height);
    }
}
