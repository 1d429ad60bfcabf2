// Package project holds the files that are compiled into the commands, so that
// a binary from `go install` needs nothing beside it.
package project

import (
	"embed"
	"strings"
)

// Files holds watches.yaml and the chart that it names. Without "all:", embed
// would leave out the templates whose names start with an underscore.
//
//go:embed watches.yaml all:helm-charts/qiskit-playground
var Files embed.FS

//go:embed VERSION
var version string

// Version is the one version number of the commands, charts, images and bundle.
func Version() string { return strings.TrimSpace(version) }
