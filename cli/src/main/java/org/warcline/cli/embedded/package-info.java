/**
 * Runs the services and a Kafka broker inside the command's own process. It discards work/ whenever that cannot be
 * trusted.
 */
package org.warcline.cli.embedded;
