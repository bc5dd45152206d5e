package org.warcline.system.load;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** Clients that ask for something, and then read no more than they are told to. */
final class Readers implements AutoCloseable {
    static final String URL = "http://example.org/film";

    private final List<Socket> sockets = new ArrayList<>();

    /** A body of 9 MB that does not compress, which is more than the buffers of a connection hold. */
    static String largeBody() {
        byte[] body = new byte[9_000_000];
        new Random(1).nextBytes(body);
        return Octs.text(body);
    }

    static String fileOf(String body) {
        return Octs.gzip(Rec.response(URL, body));
    }

    Socket ask(String url) throws IOException {
        URI uri = URI.create(url);
        return send(url, "GET " + url.substring(url.indexOf(uri.getRawPath())) + " HTTP/1.1\r\n", "");
    }

    /** @param head the request line and any fields but Host */
    Socket send(String url, String head, String body) throws IOException {
        URI uri = URI.create(url);
        Socket socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(120_000);
        socket.connect(new InetSocketAddress(uri.getHost(), uri.getPort()));
        socket.getOutputStream().write(Octs.bytes(head + "Host: " + uri.getAuthority() + "\r\n\r\n" + body));
        return socket;
    }

    /** Waits for the reply to begin. */
    static int status(Socket socket) throws IOException {
        String start = Octs.text(socket.getInputStream().readNBytes("HTTP/1.1 200".length()));
        return start.isEmpty() ? -1 : Integer.parseInt(start.substring("HTTP/1.1 ".length()));
    }

    void leave() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        leave();
    }
}
