/** What every API of a browser stands on: global objects, their addresses, their tasks and their errors. */
package org.loopspec.browser.realm;
