/** Whole runs that are not searched for: the usual run, and the run of a schedule. */
package org.loopspec.checker.replay;
