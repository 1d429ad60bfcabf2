FROM scratch
COPY catatonit /
USER 65535:65535
ENTRYPOINT ["/catatonit", "-P"]
