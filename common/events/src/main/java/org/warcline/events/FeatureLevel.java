package org.warcline.events;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/**
 * Tells whether processes of an older release are still at work in a cluster. Each consumer has its level in its
 * {@code group.instance.id}, where any process can read it. The first release has none there, which counts as 1.
 */
public final class FeatureLevel {
    /** From this level on, a process publishes its changes on the topic of the log. */
    public static final int LOG_EVENTS = 2;

    /** From this level on, a process reads and writes the binary layout of the index. */
    public static final int BINARY_INDEX = 2;

    /** From this level on, a process marks the segments of each submission that it releases. */
    public static final int SEGMENT_MARKS = 2;

    /** From this level on, a process keeps recipes up to date, and knows withdrawals, superseded files and deleted collections. */
    public static final int RECIPES = 3;

    private static final int OWN = RECIPES;
    private static final Pattern LEVEL = Pattern.compile("\\.level(\\d{1,4})(-\\d+)?$");

    private FeatureLevel() {}

    public static String memberName(String instance) {
        return instance + ".level" + OWN;
    }

    /** Kafka Streams adds the number of its thread to the name. */
    static int of(String memberName) {
        Matcher level = LEVEL.matcher(memberName);
        return level.find() ? Integer.parseInt(level.group(1)) : 1;
    }

    /** The lowest level among the members of all groups. One that has died counts until its session has timed out. */
    public static int lowest(Bus bus) throws IOException {
        int lowest = OWN;
        List<String> groups = Stream.of(Group.values()).map(bus::id).toList();
        for (KafkaFuture<ConsumerGroupDescription> group :
                bus.admin().describeConsumerGroups(groups).describedGroups().values()) {
            try {
                for (MemberDescription member : bus.await(group).members()) {
                    lowest = Math.min(lowest, of(member.groupInstanceId().orElse("")));
                }
            } catch (IOException e) {
                if (!(e.getCause() instanceof GroupIdNotFoundException)) {
                    throw e;
                }
            }
        }
        return lowest;
    }
}
