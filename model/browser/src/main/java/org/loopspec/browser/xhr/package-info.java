/** {@code XMLHttpRequest}, on the same stand-in for the network as {@code fetch}, and {@code FileReader}, which has its events. */
package org.loopspec.browser.xhr;
