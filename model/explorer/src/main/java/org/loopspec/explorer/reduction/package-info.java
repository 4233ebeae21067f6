/**
 * Stateful dynamic partial-order reduction, for any system of events. {@link
 * org.loopspec.explorer.reduction.StubbornSearch} is the search, and says why it misses nothing.
 */
package org.loopspec.explorer.reduction;
