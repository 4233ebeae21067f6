/** Runs and searches: drives a {@link org.loopspec.runtime.engine.Machine} along one schedule, or along all. */
package org.loopspec.checker;
