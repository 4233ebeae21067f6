/** The questions about all runs: every output, a claim, a log, and the graph of states. */
package org.loopspec.checker.search;
