/** Records in the audit trail what callers do. */
@NullMarked
package org.warcline.platform.audit;

import org.jspecify.annotations.NullMarked;
