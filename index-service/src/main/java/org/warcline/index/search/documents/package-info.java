/** Turns the entries of a log into documents of the text index. */
@NullMarked
package org.warcline.index.search.documents;

import org.jspecify.annotations.NullMarked;
