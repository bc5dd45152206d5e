/**
 * Answers the liveness and readiness probes. Each running part of a service has a say.
 */
package org.warcline.platform.health;
