# The toolchain and both caches are mounted from the machine that builds.
FROM localhost/stand-in/base
ARG PROXY
# Other flags than the machine's would miss its cache.
ARG FLAGS
ENV PATH=/usr/local/go/bin:$PATH GOCACHE=/go/cache GOMODCACHE=/go/pkg/mod GOTOOLCHAIN=local GOPROXY=$PROXY GOFLAGS=$FLAGS
