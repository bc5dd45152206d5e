/**
 * Warcline's connection to Kafka. It names the topics and the consumer groups, creates the topics, sends events and
 * reads how far each group has come.
 */
package org.warcline.events;
