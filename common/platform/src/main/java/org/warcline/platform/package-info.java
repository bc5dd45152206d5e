/**
 * Starts one or more services in a Micronaut context. It provides the beans that all of them need, such as the archive
 * and the connection to Kafka.
 */
package org.warcline.platform;
