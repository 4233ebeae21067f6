/** The ways in which a page or a worker puts work off: timers, frame and idle callbacks, and the scheduler. */
package org.loopspec.browser.scheduling;
