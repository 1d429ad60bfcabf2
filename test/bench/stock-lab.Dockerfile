# The notebook image with its cuts off: Lab starts as jupyter-lab does, and compresses nothing.
ARG NOTEBOOK_IMAGE
FROM ${NOTEBOOK_IMAGE}
USER 0
RUN cp /opt/conda/bin/jupyter-lab /opt/conda/lib/python3.12/site-packages/qiskit_playground/__main__.py \
 && grep -q '"qiskit_playground.compression": true' /etc/jupyter/jupyter_server_config.json \
 && sed -i '/"qiskit_playground.compression"/s/true/false/' /etc/jupyter/jupyter_server_config.json
USER 1000:100
