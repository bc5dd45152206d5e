package org.warcline.service.api;

import org.jspecify.annotations.Nullable;

/** The body of a verify, which may be left out. */
public record VerifyAsked(@Nullable Remote repairFrom) {}
