#!/bin/sh
exec jupyter lab --ip=0.0.0.0 --port=8888 --no-browser "$@"
