/** Spreads the reads of one task over several threads. */
package org.warcline.platform.concurrent;
