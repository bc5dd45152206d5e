package org.warcline.platform.audit;

import io.micronaut.http.annotation.FilterMatcher;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a route that changes something. Each request to it goes into the audit trail. */
@FilterMatcher
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Audited {
    /** False for a route that leaves a record of its own, and is called so often that a second write would count. */
    boolean beforehand() default true;

    /** False if the body may hold a secret. */
    boolean withBody() default true;
}
