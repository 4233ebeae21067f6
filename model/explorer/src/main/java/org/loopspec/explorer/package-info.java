/**
 * Search over any transition system whose transitions carry output. {@link Search} builds a {@link Graph}, {@link
 * Cycles} finds the fair cycles in it, and {@link Words} lists what its paths print.
 */
package org.loopspec.explorer;
