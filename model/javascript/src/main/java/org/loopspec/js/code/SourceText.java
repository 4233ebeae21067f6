package org.loopspec.js.code;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Site;
import org.loopspec.js.Tracer;

/** The text of one file, with its lines. */
public final class SourceText {
    private final String file;
    private final String text;
    private volatile int @Nullable [] lineStarts;
    private final long digest;
    private final @Nullable Site origin;

    /** A byte-order mark is dropped, a hashbang becomes a comment, and CRLF becomes LF. */
    public SourceText(String file, String saved) {
        String plain = (saved.startsWith("\uFEFF") ? saved.substring(1) : saved).replace("\r\n", "\n");
        this.file = file;
        this.text = withoutHashbang(plain);

        this.origin = null;
        this.digest = Tracer.digestOf(file) * 31 + Tracer.digestOf(text);
    }

    /**
     * Text that a running program compiles. All places in it are ascribed to the call that compiled it.
     *
     * @param context tells apart equal texts that are compiled to different code
     */
    public SourceText(Site origin, long context, String text) {
        this.file = origin.file();
        this.text = withoutHashbang(text);

        this.origin = origin;
        this.digest = Tracer.digestOf(origin + " " + context) * 31 + Tracer.digestOf(text);
    }

    private static String withoutHashbang(String text) {
        return text.startsWith("#!") ? "//".concat(text.substring(2)) : text;
    }

    public boolean isDynamic() {
        return origin != null;
    }

    private static int[] lineStarts(String text) {
        int[] starts = new int[64];
        int count = 1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029') {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = i + 1;
            }
        }
        return Arrays.copyOf(starts, count);
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** A name for the file and its text, which is the same in every run. */
    public long digest() {
        return digest;
    }

    /** The place at an offset. */
    public Site site(String function, int position) {
        if (origin != null) {
            return new Site(function, file, origin.line(), origin.column());
        }
        int[] starts = lineStarts;
        if (starts == null) {
            starts = lineStarts(text);
            lineStarts = starts;
        }
        int found = Arrays.binarySearch(starts, Math.max(0, position));
        int line = found >= 0 ? found : -found - 2;
        return new Site(function, file, line + 1, Math.max(0, position) - starts[line] + 1);
    }
}
