/** Windows: how their pages load, their frames, and what only a window has. */
package org.loopspec.browser.page;
