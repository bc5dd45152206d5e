/** Mends the stored files of a submission from the same file, when that is submitted again, and adds the recipes that it
 * lacks. */
@NullMarked
package org.warcline.ingest.submission.repair;

import org.jspecify.annotations.NullMarked;
