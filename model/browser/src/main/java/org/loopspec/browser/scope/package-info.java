/** What the global objects of windows and workers share, and workers themselves. */
package org.loopspec.browser.scope;
