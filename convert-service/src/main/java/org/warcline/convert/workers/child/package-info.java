/**
 * The code that runs inside a worker process. It reads requests from standard input, and calls the identifiers and the
 * converters.
 */
package org.warcline.convert.workers.child;
