/** What the services need of an OpenID Connect provider. The flow of a sign-in is in the console. */
@NullMarked
package org.warcline.platform.oidc;

import org.jspecify.annotations.NullMarked;
