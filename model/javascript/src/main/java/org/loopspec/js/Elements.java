package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/**
 * A growable run of values, with null for a hole. Removing the first takes constant time.
 *
 * <p>It starts as one flat array. A copy of a long one is cut into pages, which later copies share until they are
 * written, each with its digest. So a choice point costs what was changed, and not the whole run.
 */
public final class Elements implements Traceable {
    /** How many elements can be moved for one unit of fuel. */
    static final int MOVED_PER_UNIT = 128;

    private static final Value[] NONE = {};
    private static final int LARGEST_GAP = 1024;
    private static final int PAGE_BITS = 8;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int SHORTEST_PAGED = 4 * PAGE;

    /** Only the run that has the same owner token may write to a page. */
    private static final class Page implements Traceable {
        final @Nullable Value[] values;

        @Untraced("it says who may write in place, not what is stored")
        final Token owner;

        @Untraced("a cache of the digest")
        @Nullable
        Summary summary;

        Page(@Nullable Value[] values, Token owner) {
            this.values = values;
            this.owner = owner;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.values(values);
        }
    }

    private static final class Token {}

    /** Empty if there are pages. */
    private @Nullable Value[] flat;

    private Page @Nullable [] pages;

    @Untraced("it says which pages can be written in place")
    private @Nullable Token token;

    /** The paged form of a flat run that is frozen. */
    private volatile @Nullable Elements paged;

    /** If the values have been discarded, the call that did it. Only its being there is traced. */
    private @Nullable Site discardedAt;

    private int start;
    private int size;

    public Elements() {
        this(NONE);
    }

    /** Takes over an array. */
    Elements(@Nullable Value[] values) {
        this.flat = values;
        this.size = values.length;
    }

    /** Stands for values that nobody is to use: see {@link Unread}. */
    static Elements discarded(Site site) {
        Elements none = new Elements();
        none.discardedAt = site;
        return none;
    }

    private void requireKept() {
        if (discardedAt != null) {
            throw new Unread.Used(discardedAt);
        }
    }

    public int size() {
        requireKept();
        return size;
    }

    public @Nullable Value get(long index) {
        if (index < 0 || index >= size) {
            if (index >= 0) {
                requireKept();
            }
            return null;
        }
        int at = start + (int) index;
        return pages == null ? flat[at] : pages[at >> PAGE_BITS].values[at & (PAGE - 1)];
    }

    /** Whether storing at this index would leave the run dense enough. */
    boolean admits(long index) {
        return index < size + LARGEST_GAP;
    }

    public void set(int index, @Nullable Value value) {
        if (start + index < flat.length) {
            flat[start + index] = value;
        } else {
            setBeyondFlat(index, value);
        }
        size = Math.max(size, index + 1);
    }

    private void setBeyondFlat(int index, @Nullable Value value) {
        requireKept();
        Limits.checkArrayLength(index + 1L);
        if (pages == null) {
            flat = Arrays.copyOfRange(flat, start, start + index + index / 2 + 4);
            start = 0;
            flat[index] = value;
            return;
        }
        Token owner = requireNonNull(token);
        int number = (start + index) >> PAGE_BITS;
        while (number >= pages.length) {
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = new Page(new Value[PAGE], owner);
        }
        if (!pages[number].owner.equals(owner)) {
            pages[number] = new Page(pages[number].values.clone(), owner);
        }
        pages[number].values[(start + index) & (PAGE - 1)] = value;
    }

    void truncate(long length) {
        requireKept();
        for (; size > length; size--) {
            set(size - 1, null);
        }
    }

    void move(int from, int to, int count) {
        requireKept();
        if (pages != null) {
            flatten();
        }
        set(to + count - 1, get(to + count - 1L));
        System.arraycopy(flat, start + from, flat, start + to, count);
    }

    void removeFirst() {
        set(0, null);
        start++;
        size--;
        if (pages != null && start == PAGE) {
            pages = Arrays.copyOfRange(pages, 1, pages.length);
            start = 0;
        }
    }

    private void flatten() {
        @Nullable Value[] all = new Value[size];
        for (int i = 0; i < size; i++) {
            all[i] = get(i);
        }
        flat = all;
        pages = null;
        start = 0;
    }

    /** A copy of a run that will not change again. */
    public Elements copy() {
        if (discardedAt != null) {
            return this;
        }
        if (size < SHORTEST_PAGED) {
            Elements copy =
                    new Elements(pages == null ? Arrays.copyOfRange(flat, start, start + size) : new Value[size]);
            for (int i = 0; pages != null && i < size; i++) {
                copy.flat[i] = get(i);
            }
            return copy;
        }
        Elements original = inPages();
        return withPages(requireNonNull(original.pages).clone(), original.start, size);
    }

    private static Elements withPages(Page[] pages, int start, int size) {
        Elements run = new Elements();
        run.pages = pages;
        run.token = new Token();
        run.start = start;
        run.size = size;
        return run;
    }

    private Elements inPages() {
        Elements known = pages == null ? paged : this;
        if (known == null) {
            Page[] cut = new Page[(size + PAGE - 1) >> PAGE_BITS];
            Token nobody = new Token();
            for (int i = 0; i < cut.length; i++) {
                cut[i] = new Page(Arrays.copyOfRange(flat, start + i * PAGE, start + (i + 1) * PAGE), nobody);
            }
            known = withPages(cut, 0, size);
            paged = known;
        }
        return known;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(discardedAt == null ? size : -1);
        if (size < SHORTEST_PAGED) {
            for (int i = 0; i < size; i++) {
                tracer.value(get(i));
            }
            return;
        }
        Elements run = inPages();
        tracer.integer(run.start);
        for (int i = 0; i * PAGE < run.start + size; i++) {
            Page page = requireNonNull(run.pages)[i];
            Summary summary = page.summary;
            if (summary == null) {
                summary = new Summary(page);
                page.summary = summary;
            }
            tracer.summary(summary);
        }
    }
}
