/** Describes how a record was compressed, so that its gzip member can be written again bit for bit. It needs no compressor,
 * and so does not depend on which one wrote the member. */
@NullMarked
package org.warcline.warc.recipe;

import org.jspecify.annotations.NullMarked;
