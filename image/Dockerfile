# The notebook image: JupyterLab, Qiskit and Aer. The build context is this directory.
# Nothing here needs BuildKit.
ARG BASE_PREFIX=""
ARG BASE_IMAGE=${BASE_PREFIX}library/debian:12-slim
ARG MICROMAMBA_IMAGE=${BASE_PREFIX}mambaorg/micromamba:2.3.2

# Only two files are taken from this image, because its own prefix and home are world-writable.
FROM ${MICROMAMBA_IMAGE} AS micromamba

FROM ${BASE_IMAGE}
COPY --from=micromamba /bin/micromamba /usr/local/bin/
COPY --from=micromamba /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY packages.txt /usr/local/share/qiskit-playground/
COPY install-packages /usr/local/bin/
RUN chmod 755 /usr/local/bin/install-packages && install-packages

ARG IBM_RUNTIME=true
RUN case "${IBM_RUNTIME}" in \
      true) install-packages qiskit-ibm-runtime=0.50.0 ;; \
      false) ;; \
      *) echo "IBM_RUNTIME must be true or false" >&2; exit 1 ;; \
    esac

# Only scripts with a hash in their name get a compressed copy, so an image that upgrades one cannot serve the old copy.
RUN find /opt/conda/share/jupyter/lab/static /opt/conda/share/jupyter/labextensions /opt/conda/lib/python3.12/site-packages/notebook/static \
      -type f -size +2 -regextype posix-extended -regex '.*[./][0-9a-f]{16,}\.(js|svg)' \
      -exec sh -c 'umask 022 && /opt/conda/bin/python -m gzip --best "$@"' - {} +

COPY start-playground /usr/local/bin/
COPY profile.sh /etc/profile.d/qiskit-playground.sh
COPY sitecustomize.py /opt/conda/lib/python3.12/site-packages/
COPY qiskit_playground/*.* /opt/conda/lib/python3.12/site-packages/qiskit_playground/
COPY lab /opt/conda/share/jupyter/labextensions/qiskit-playground/static
COPY jupyter_server_config.json /etc/jupyter/
COPY default_setting_overrides.json page_config.json /etc/jupyter/labconfig/
COPY welcome.md /usr/local/share/qiskit-playground/
COPY examples/*.ipynb /usr/local/share/qiskit-playground/examples/

# Browsers keep an extension's files for good, so their folder is named after what they hold.
RUN cd /opt/conda/share/jupyter/labextensions/qiskit-playground \
 && folder=static-$(cat static/* | sha256sum | head -c 16) \
 && sed "s|static/|$folder/|" static/package.json >package.json \
 && mv static "$folder" \
 && chmod -R u=rwX,go=rX .

# Lab offers every format that nbconvert registers. Its own four for PDF and PNG need LaTeX, Qt or Chromium.
RUN sed -i -E '/^(qtpdf|qtpng|webpdf) =/d; s/^pdf = .*/pdf = qiskit_playground.pdf:PDFExporter/' \
      /opt/conda/lib/python3.12/site-packages/nbconvert-*.dist-info/entry_points.txt

# Modes must not depend on the umask of the checkout.
# nbgitpuller's server extension goes: with it, following a link pulls any repository into the home.
# So does nbdime's, which would slow the start. jupyterlab-git needs only its styles, so page_config.json turns its plugin off.
RUN chmod -R u=rwX,go=rX /usr/local/share/qiskit-playground /etc/jupyter /opt/conda/lib/python3.12/site-packages/qiskit_playground \
 && chmod 755 /usr/local/bin/start-playground \
 && chmod 644 /etc/profile.d/qiskit-playground.sh /opt/conda/lib/python3.12/site-packages/sitecustomize.py \
 && /opt/conda/bin/python -m compileall -q /opt/conda/lib/python3.12/site-packages/sitecustomize.py /opt/conda/lib/python3.12/site-packages/qiskit_playground \
 && rm /opt/conda/etc/jupyter/jupyter_*_config.d/nbgitpuller.json /opt/conda/etc/jupyter/jupyter_*_config.d/nbdime.json \
 && echo 'jovyan:x:1000:100:Notebook user:/home/jovyan:/bin/bash' >>/etc/passwd \
 && install -d -o 1000 -g 0 -m 775 /home/jovyan

ENV HOME=/home/jovyan \
    USER=jovyan \
    SHELL=/bin/bash \
    LANG=C.UTF-8 \
    TZDIR=/opt/conda/share/zoneinfo \
    EDITOR=nano \
    JUPYTER_RUNTIME_DIR=/tmp/jupyter-runtime \
    PATH=/opt/conda/bin:/usr/local/bin:/usr/bin:/bin:/home/jovyan/.local/bin
LABEL org.opencontainers.image.title="Qiskit playground notebook" \
      org.opencontainers.image.licenses="Apache-2.0"
USER 1000:100
WORKDIR /home/jovyan
EXPOSE 8888
ENTRYPOINT ["/opt/conda/bin/tini", "-g", "--", "/usr/local/bin/start-playground"]
CMD ["jupyter", "lab", "--ip=0.0.0.0", "--port=8888", "--no-browser", "--ServerApp.port_retries=0"]
