/** The audit trail: who has changed what, who was refused, and who has looked at something blocked. */
@NullMarked
package org.warcline.archive.audit;

import org.jspecify.annotations.NullMarked;
