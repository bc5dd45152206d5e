/** The roles, and what each may do. Nothing here knows of requests or settings. */
@NullMarked
package org.warcline.platform.rights;

import org.jspecify.annotations.NullMarked;
