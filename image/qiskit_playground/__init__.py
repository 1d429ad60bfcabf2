"""What the image adds to Jupyter's server and to Dask. Kernels import this package, so this file stays empty."""
