package org.warcline.platform.settings.value;

import java.time.Duration;
import java.util.Optional;

/** A length of time that can also be {@code off}, in which case it is empty. */
public record Interval(Optional<Duration> duration) {}
