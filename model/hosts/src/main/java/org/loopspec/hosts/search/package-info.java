/** Runs and searches: drives a {@link org.loopspec.hosts.engine.Machine} along one schedule, or along all. */
package org.loopspec.hosts.search;
