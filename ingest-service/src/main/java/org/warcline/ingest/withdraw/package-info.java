/** Takes the order to withdraw a submission. What has to be submitted first, to another collection or to the same, is
 * submitted here. dedupe-service then carries the order out. */
@NullMarked
package org.warcline.ingest.withdraw;

import org.jspecify.annotations.NullMarked;
