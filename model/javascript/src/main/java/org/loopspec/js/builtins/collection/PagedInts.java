package org.loopspec.js.builtins.collection;

/** A fixed number of integers, whose copies share the pages that neither has written. */
final class PagedInts {
    private static final int PAGE_BITS = 9;
    private static final int PAGE = 1 << PAGE_BITS;

    private final int[][] pages;
    private final boolean[] owned;

    /** All zero. The length is a power of two. */
    PagedInts(int length) {
        this(new int[Math.max(1, length >> PAGE_BITS)][]);
        for (int i = 0; i < pages.length; i++) {
            pages[i] = new int[Math.min(length, PAGE)];
            owned[i] = true;
        }
    }

    private PagedInts(int[][] pages) {
        this.pages = pages;
        this.owned = new boolean[pages.length];
    }

    int get(int index) {
        return pages[index >> PAGE_BITS][index & (PAGE - 1)];
    }

    void set(int index, int value) {
        int page = index >> PAGE_BITS;
        if (!owned[page]) {
            pages[page] = pages[page].clone();
            owned[page] = true;
        }
        pages[page][index & (PAGE - 1)] = value;
    }

    /** A copy of integers that will not change again. */
    PagedInts copy() {
        return new PagedInts(pages.clone());
    }
}
