/**
 * Names and updates the metrics that Prometheus scrapes. It also measures how far each consumer group is behind.
 */
package org.warcline.platform.metrics;
