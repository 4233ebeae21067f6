package org.loopspec.node.http.parser;

import java.util.List;

/** The methods that llhttp knows. */
public final class Methods {
    /** In the order of their numbers. */
    public static final List<String> ALL =
            List.of(("DELETE GET HEAD POST PUT CONNECT OPTIONS TRACE COPY LOCK MKCOL MOVE"
                            + " PROPFIND PROPPATCH SEARCH UNLOCK BIND REBIND UNBIND ACL REPORT MKACTIVITY CHECKOUT MERGE M-SEARCH"
                            + " NOTIFY SUBSCRIBE UNSUBSCRIBE PATCH PURGE MKCALENDAR LINK UNLINK SOURCE PRI DESCRIBE ANNOUNCE SETUP"
                            + " PLAY PAUSE TEARDOWN GET_PARAMETER SET_PARAMETER REDIRECT RECORD FLUSH QUERY")
                    .split(" "));

    private static final List<String> RTSP_ONLY = ALL.subList(ALL.indexOf("DESCRIBE"), ALL.indexOf("QUERY"));

    /** Those of HTTP/1. */
    public static final List<String> HTTP = ALL.stream()
            .filter(method -> !RTSP_ONLY.contains(method) && !method.equals("PRI"))
            .toList();

    private Methods() {}

    static boolean belongsTo(String protocol, String method) {
        return switch (protocol) {
            case "HTTP" -> !RTSP_ONLY.contains(method);
            case "RTSP" ->
                RTSP_ONLY.contains(method) || List.of("GET", "POST", "OPTIONS").contains(method);
            default -> method.equals("SOURCE");
        };
    }
}
