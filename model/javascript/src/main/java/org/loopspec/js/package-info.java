/** JavaScript values, the copy-on-write {@link Heap} and its fingerprints, and the {@link Vm} that offers the
 * standard's abstract operations. A host implements {@code Embedder} and declares its objects with {@link Declaration}. */
package org.loopspec.js;
