/**
 * Sends large replies a piece at a time, as fast as the client reads them. It limits what all replies hold together,
 * and stops the work for a client that has gone.
 */
package org.warcline.platform.streaming;
