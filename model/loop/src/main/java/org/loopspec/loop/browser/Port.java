package org.loopspec.loop.browser;

/**
 * What the loop needs to know of a message port.
 *
 * @param id names the port for the whole run, wherever it is transferred
 * @param enabled whether it has been started
 * @param shipped whether it or its twin has been transferred, which makes it a task source of its own
 */
public record Port(long id, int agent, boolean enabled, boolean shipped) {}
