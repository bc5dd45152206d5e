package org.warcline.platform.rights;

import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;

/** The IP addresses that share their first bits with one. */
public record AddressRange(InetAddress first, int bits) {
    /** From an address or from CIDR notation. Empty for a host's name, and for a range that is written with a later address. */
    public static Optional<AddressRange> parse(String text) {
        List<String> parts = Splitter.on('/').splitToList(text);
        if (parts.size() > 2 || !InetAddresses.isInetAddress(parts.get(0))) {
            return Optional.empty();
        }
        InetAddress first = InetAddresses.forString(parts.get(0));
        Integer bits = parts.size() == 1 ? Integer.valueOf(lengthOf(first)) : Ints.tryParse(parts.get(1));
        return bits == null
                        || bits < 0
                        || bits > lengthOf(first)
                        || !startOf(first, bits).equals(InetAddresses.toBigInteger(first))
                ? Optional.empty()
                : Optional.of(new AddressRange(first, bits));
    }

    public boolean contains(InetAddress address) {
        return lengthOf(address) == lengthOf(first) && startOf(address, bits).equals(InetAddresses.toBigInteger(first));
    }

    private static int lengthOf(InetAddress address) {
        return Byte.SIZE * address.getAddress().length;
    }

    private static BigInteger startOf(InetAddress address, int bits) {
        return InetAddresses.toBigInteger(address)
                .shiftRight(lengthOf(address) - bits)
                .shiftLeft(lengthOf(address) - bits);
    }
}
