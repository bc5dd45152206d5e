/**
 * Binds the query parameters and the bodies of requests to the arguments of routes. It is stricter than Micronaut's own
 * binders, so that a mistake is refused and not guessed at.
 */
package org.warcline.platform.binding;
