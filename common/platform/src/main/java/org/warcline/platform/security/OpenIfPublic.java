package org.warcline.platform.security;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Opens a route to callers without a grant while the collection in its path is public. A route without a collection in
 * its path is open while any collection is public, and must itself show only those.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OpenIfPublic {}
