/** Signs people in to the console and out again, with a token or at an OpenID Connect provider. */
@NullMarked
package org.warcline.index.signin;

import org.jspecify.annotations.NullMarked;
