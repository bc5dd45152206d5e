/** Splits a text into the words that search compares. */
@NullMarked
package org.warcline.index.search.words;

import org.jspecify.annotations.NullMarked;
