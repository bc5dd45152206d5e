/** Lists and exports the audit trail. */
@NullMarked
package org.warcline.index.audit;

import org.jspecify.annotations.NullMarked;
