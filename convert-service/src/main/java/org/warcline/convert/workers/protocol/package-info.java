/**
 * The messages that the service and a worker process exchange. Both ends run the same build, so the format is free to
 * change.
 */
package org.warcline.convert.workers.protocol;
