# shellcheck shell=sh
# Lab's terminals are login shells, for which /etc/profile resets PATH.
PATH=/opt/conda/bin:$PATH:$HOME/.local/bin
