/** {@code Date}: the calendar, time zones, and dates as text. */
package org.loopspec.js.builtins.date;
