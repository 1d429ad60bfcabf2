FROM scratch
ADD rootfs.tar /
COPY micromamba /usr/bin/
ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
