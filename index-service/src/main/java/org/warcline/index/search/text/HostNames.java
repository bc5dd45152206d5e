package org.warcline.index.search.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.takedown.UrlAndTime;

/**
 * The names that a capture is found under by its host. As in a URL key, www does not count.
 *
 * @param port with its colon, or empty
 */
public record HostNames(String host, String port) {
    private static final Pattern PORT = Pattern.compile(":\\d+$");
    private static final int LONGEST = 300;

    /** A companion record belongs to the host of its page. Empty for a URL without a host. */
    static Optional<HostNames> of(UrlAndTime address) {
        String key = requireNonNullElse(address.pageKey(), address.key());
        int end = key.indexOf(")/");
        return end <= 0 || end > LONGEST || key.lastIndexOf('/', end) >= 0
                ? Optional.empty()
                : Optional.of(ofKey(key.substring(0, end)));
    }

    /** From the start of a URL key, such as {@code org,example:8080}. */
    public static HostNames ofKey(String hostAndPort) {
        Matcher port = PORT.matcher(hostAndPort);
        int end = port.find() && hostAndPort.indexOf(':') == port.start() ? port.start() : hostAndPort.length();
        return new HostNames(
                String.join(".", Lists.reverse(Splitter.on(',').splitToList(hostAndPort.substring(0, end)))),
                hostAndPort.substring(end));
    }

    List<String> domains() {
        List<String> domains = new ArrayList<>();
        for (int at = 0; at >= 0; at = host.indexOf('.', at + 1)) {
            String domain = host.substring(at == 0 ? 0 : at + 1);
            domains.addAll(List.of(domain, domain + port));
        }
        return domains;
    }

    @Override
    public String toString() {
        return host + port;
    }
}
