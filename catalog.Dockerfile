# The catalog's image. The build context is dist/catalog. It holds only data, so one image fits every platform: a
# CatalogSource with grpcPodConfig.extractContent has OLM serve it with OLM's own opm.
FROM scratch
LABEL operators.operatorframework.io.index.configs.v1=/configs
COPY . /configs/
