/**
 * Starts, lends out and stops the worker processes that do all parsing. A parser that hangs or crashes then fails one
 * payload, and not the service.
 */
package org.warcline.convert.workers;
