/** Finds the damaged and unfinished files whose records another file holds too, so that each capture is listed once. */
@NullMarked
package org.warcline.index.catalog.supersede;

import org.jspecify.annotations.NullMarked;
