# The operator's image, which also holds the console, and the programs of a transfer's Job.
# The compiler runs on the builder's own platform and cross-builds, so no emulation is needed.
ARG BASE_PREFIX=""
ARG GO_IMAGE=${BASE_PREFIX}library/golang:1.26
ARG BASE_IMAGE=scratch

FROM --platform=${BUILDPLATFORM} ${GO_IMAGE} AS build
ARG TARGETOS
ARG TARGETARCH
ENV CGO_ENABLED=0 GOOS=${TARGETOS} GOARCH=${TARGETARCH}

# First, since it seldom changes. The tag is that of restic's own releases, and leaves out Google's gRPC client.
WORKDIR /restic
COPY hack/restic ./
RUN go build -trimpath -ldflags='-s -w' -tags disable_grpc_modules -o /out/ github.com/restic/restic/cmd/restic

WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -ldflags='-s -w' -o /out/ ./cmd/qiskit-operator ./cmd/qiskit-console ./cmd/qiskit-transfer
# Linux keeps the /proc/PID/environ of a program that can be run but not read from its own user. That holds the bucket's
# keys, which a notebook could otherwise have backed up, by swapping a folder for a symlink at the right moment.
RUN chmod 0111 /out/restic /out/qiskit-transfer

FROM ${BASE_IMAGE}
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
ENV PATH=/
LABEL org.opencontainers.image.title="Qiskit Playground Operator" \
      org.opencontainers.image.licenses="Apache-2.0"
USER 65532:65532
ENTRYPOINT ["/qiskit-operator"]
