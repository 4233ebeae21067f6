/** Linking and evaluating modules, with cycles and top-level {@code await}. */
package org.loopspec.js.modules;
