"""What this image changes in the Jupyter server. Kernels import none of it."""
