/** Loading: a page's parser, its scripts and modules, its lifecycle events, and the windows inside and beside it. */
package org.loopspec.browser.page;
