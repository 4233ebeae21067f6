/** The ways in which a run ends that no program can catch, and the limits behind them. */
package org.loopspec.js.stop;
