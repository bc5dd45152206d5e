package org.warcline.platform.settings.loading;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a process is there for.
 *
 * @param services the names of those that it runs
 * @param continuous whether it stays up, and so looks for work by itself. One that a command has started does not
 */
public record ProcessRole(List<String> services, boolean continuous) {
    /** The Micronaut environment of every process that runs a service. */
    public static final String SERVICE = "service";

    /** The Micronaut environment of the beans that look for work. */
    public static final String CONTINUOUS = "continuous";

    public String[] environments() {
        return Stream.concat(services.stream(), continuous ? Stream.of(SERVICE, CONTINUOUS) : Stream.of(SERVICE))
                .toArray(String[]::new);
    }
}
