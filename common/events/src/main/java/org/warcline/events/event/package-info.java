/**
 * The events that the services exchange, each with its Kafka key. They are sent as JSON, so the names of their
 * components are part of the released format.
 */
package org.warcline.events.event;
