package dev.logit.adapters.jdbc;

import dev.logit.application.source.Address;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a driver and a test's server, and breaks the connection that carries more than so many bytes one way. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final String url;

    Relay(String serverUrl, long mostBytes) throws IOException {
        URI server = URI.create(serverUrl.substring("jdbc:".length()));
        this.url = serverUrl.replace(server.getAuthority(), "127.0.0.1:" + listener.getLocalPort());
        threads.submit(() -> {
            while (true) {
                Socket near = listener.accept();
                Socket far = new Socket(server.getHost(), server.getPort());
                threads.submit(() -> pass(near, far, mostBytes));
                threads.submit(() -> pass(far, near, mostBytes));
            }
        });
    }

    Address table(String name) {
        return Address.of(url).with("table", name);
    }

    private static long pass(Socket from, Socket to, long mostBytes) throws IOException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[8192];
            long passed = 0;
            for (int count; passed < mostBytes && (count = from.getInputStream().read(buffer)) >= 0; passed += count) {
                to.getOutputStream().write(buffer, 0, count);
            }
            return passed;
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}
