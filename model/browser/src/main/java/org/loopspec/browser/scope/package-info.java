/** The global objects of windows and workers. */
package org.loopspec.browser.scope;
