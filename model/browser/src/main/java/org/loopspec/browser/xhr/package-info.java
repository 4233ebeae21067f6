/** {@code XMLHttpRequest}, on the same stand-in for the network as {@code fetch}. */
package org.loopspec.browser.xhr;
