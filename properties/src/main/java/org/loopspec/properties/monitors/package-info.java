/** Safety laws as small monitors, which judge a run of the model, a run of a real host, or all programs at once. */
package org.loopspec.properties.monitors;
