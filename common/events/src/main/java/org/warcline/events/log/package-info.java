/**
 * Tells every process when a collection has changed, by the topic of the log. While a process is sure that it hears all
 * such notices it leaves the archive alone, and otherwise it polls.
 */
package org.warcline.events.log;
