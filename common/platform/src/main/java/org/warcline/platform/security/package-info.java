/**
 * Decides who may call a route, with micronaut-security. Each route names the right that it needs in {@code @Secured},
 * and one that names none is refused to everybody.
 */
package org.warcline.platform.security;
