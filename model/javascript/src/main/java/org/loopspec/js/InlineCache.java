package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/**
 * Where one place in the code last found its property: a position in some {@link Shape}. It is only a guess, which is
 * checked at each use, so threads may race on it and heaps may share it.
 */
public final class InlineCache {
    int position;

    /** The shape that an object got when this place first added the property to it. */
    volatile @Nullable Shape added;
}
